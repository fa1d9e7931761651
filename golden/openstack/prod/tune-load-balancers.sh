#!/bin/bash
# Sets what Heat cannot on the load balancers of okd-prod. Run it after deploy and before the installer.
# Needs the openstack client with Octavia's plug-in. Running it again does no harm.
set -euo pipefail

output() {
  openstack stack output show --format value --column output_value okd-prod "$1"
}

# Octavia takes one change at a time.
await() {
  local status deadline=$((SECONDS + ${LB_TIMEOUT:-300}))
  while true; do
    status=$(openstack loadbalancer show --format value --column provisioning_status "$balancer")
    if [[ $status == ACTIVE ]]; then
      return
    fi
    if [[ $status != PENDING_* ]] || ((SECONDS >= deadline)); then
      echo "the load balancer $balancer is $status" >&2
      exit 1
    fi
    sleep 5
  done
}

# A connection to the API may be quiet for longer than Octavia's 50 s, and the installer fails where it is cut.
lengthen_timeouts() {
  local listener
  listener=$(output "$1")
  openstack loadbalancer listener set --timeout-client-data 500000 --timeout-member-data 500000 "$listener"
  await
}

balancer=$(output api_lb_id)
await
lengthen_timeouts api_listener_id
