# Pods and services on Neutron's own networks, with no overlay.

ssh_from: [203.0.113.0/24]  # replace with the addresses that you work from
network_plugin: kuryr
load_balancer: octavia
pod_cidr: 10.128.0.0/16
