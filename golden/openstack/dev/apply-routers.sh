#!/bin/bash
# Applies the routers of okd-dev and waits for them: apply-routers.sh [USER@MASTER]
# With a master it runs oc there, as the administrator. Without one, the local oc must be logged in as one.
set -euo pipefail

master=${1-}
timeout=${ROUTER_TIMEOUT:-600}

oc() {
  if [[ -n $master ]]; then
    ssh -- "$master" sudo oc --config=/etc/origin/master/admin.kubeconfig "$(printf '%q ' "$@")"
  else
    command oc "$@"
  fi
}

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
oc apply --filename - <"$(dirname "$0")/routers.yaml"
await default router 1
