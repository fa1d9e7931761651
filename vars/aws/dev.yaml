# The smallest cluster, reached by its load balancers' own names.

ssh_from: [203.0.113.0/24]  # replace with the addresses that you work from
zone_count: 2
provisioner_spot_price: "0.03"
