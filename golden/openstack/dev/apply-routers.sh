#!/bin/bash
# Applies the routers of okd-dev and waits for them. Needs oc, logged in as a cluster administrator.
set -euo pipefail

timeout=${ROUTER_TIMEOUT:-600}

await() {
  local namespace=$1 name=$2 wanted=$3 deadline=$((SECONDS + timeout)) ready
  oc rollout status "dc/$name" --namespace "$namespace"
  while true; do
    ready=$(oc get "dc/$name" --namespace "$namespace" --output 'jsonpath={.status.readyReplicas}')
    if [[ ${ready:-0} == "$wanted" ]]; then
      echo "$namespace/$name has $wanted ready replicas"
      return
    fi
    if ((SECONDS >= deadline)); then
      echo "$namespace/$name has ${ready:-0} of $wanted ready replicas after $timeout s" >&2
      exit 1
    fi
    sleep 5
  done
}

oc adm policy add-scc-to-user hostnetwork system:serviceaccount:default:router
oc apply --filename "$(dirname "$0")/routers.yaml"
await default router 1
