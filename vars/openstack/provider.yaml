# Servers directly on a network that the cloud's operator provides, balanced by HAProxy on a VM.

ssh_from: [203.0.113.0/24]  # replace with the addresses that you work from
provider_network: datacentre
provider_subnet: datacentre-v4
network_cidr: 198.51.100.0/24
flat_security_group: true
load_balancer: vm
lb_options: {flavor: m1.small}

master_count: 3
infra_count: 2
