# Three of everything that holds state, on separate hypervisors, behind Octavia.

ssh_from: [203.0.113.0/24]  # replace with the addresses that you work from
name_servers: [192.0.2.53, 192.0.2.54]
allocation_pool: {start: 10.0.1.1, end: 10.0.15.254}
load_balancer: octavia
api_port: 443
wait_for_ssh: true

etcd_count: 3
master_count: 3
infra_count: 3
app_count: 6
storage_count: 3

etcd_options: {server_group_policy: anti-affinity, flavor: m1.large}
master_options: {server_group_policy: anti-affinity}
infra_options: {server_group_policy: soft-anti-affinity}
app_options: {volume_size: 100, remove: [app-2]}
storage_options: {server_group_policy: anti-affinity}

app_labels: {tier: production}
