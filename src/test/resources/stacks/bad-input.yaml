# Model-written mistakes in the shipped project. `vars` is appended to the target's variable file, in place of
# any line that sets the same variable; the one error must stand on its last line and hold `says`.
- {target: openstack/dev, vars: "app_cuont: 3", says: app_cuont}
- {target: openstack/dev, vars: "flavour: m1.small", says: flavour}
- {target: openstack/dev, vars: "region: eu-west-1", says: region}
- {target: openstack/dev, vars: "app_options: {flavour: m1.small}", says: flavour}
- {target: aws/dev, vars: "registry_buckett: true", says: registry_buckett}

- {target: openstack/dev, vars: "etcd_count: 2", says: odd number}
- {target: openstack/provider, vars: "master_count: 2", says: odd number}
- {target: aws/dev, vars: "master_count: 4", says: odd number}
- {target: aws/dev, vars: "etcd_count: 3", says: runs etcd on the masters}
- {target: openstack/dev, vars: "storage_count: 2", says: three copies}
- {target: openstack/dev, vars: "infra_count: 0", says: at least one}
- {target: openstack/dev, vars: "app_count: many", says: whole number}

- {target: openstack/dev, vars: "network_cidr: 10.128.4.0/24", says: overlaps}
- {target: openstack/dev, vars: "pod_cidr: 10.0.0.0/8", says: overlaps}
- {target: openstack/kuryr, vars: "service_cidr: 10.128.0.0/16", says: overlaps}
- {target: aws/dev, vars: "network_cidr: 172.30.0.0/16", says: overlaps}
- {target: aws/dev, vars: "network_cidr: 10.0.0.0/26", says: prefix length}
- {target: openstack/dev, vars: "network_cidr: 10.0.0.5/24", says: first address}
- {target: openstack/dev, vars: "network_cidr: 10.0.0.256/24", says: IPv4 network}
- {target: openstack/dev, vars: "ssh_from: [10.0.0.1]", says: IPv4 network}
- {target: openstack/dev, vars: "allocation_pool: {start: 10.0.0.2, end: 10.9.0.9}", says: not free}
- {target: openstack/dev, vars: "allocation_pool: {start: 10.0.0.20, end: 10.0.0.9}", says: ends before}
- {target: aws/dev, vars: "extra_firewall_rules: [{role: node, ports: 90-80, from: [cluster]}]", says: from low to high}
- {target: openstack/dev, vars: "extra_firewall_rules: [{role: node, protocol: icmp, ports: 80, from: [cluster]}]", says: no ports}

- {target: aws/dev, vars: "iam_certificate: {certificate_file: api.crt}", says: needs its key}
- {target: aws/prod, vars: "certificate_arn: arn:aws:iam::123456789012:server-certificate/x", says: not both}
- {target: openstack/dev, vars: "routers: [{name: a, certificate: '{{ router_certificate }}'}]", says: needs its key}

- {target: openstack/dev, vars: "master_count: 3", says: need a load balancer}
- {target: openstack/dev, vars: "network_plugin: kuryr", says: octavia or lbaas}
- {target: openstack/provider, vars: "load_balancer: octavia\nnetwork_plugin: kuryr", says: provider network}
- {target: openstack/dev, vars: "network_plugin: flannel", says: sets Flannel up}
- {target: openstack/dev, vars: "network_plugin: calico", says: openshift-sdn}
- {target: openstack/provider, vars: "floating_ip: true", says: no router}
- {target: openstack/provider, vars: "api_port: 443", says: one address}
- {target: openstack/dev, vars: "app_options: {remove: [infra-0]}", says: not a member}
- {target: openstack/dev, vars: "app_labels: {ssd: true}", says: quotes}

- {target: aws/dev, vars: "routers: [{name: a, selector: {disk: ssd}}]", says: no node}
- {target: aws/dev, vars: "routers: [{name: a, replicas: 2}]", says: one replica}
- {target: aws/dev, vars: "routers:\n- {name: a}\n- {name: b}", says: same port}
- {target: aws/dev, vars: "router_edits: [{key: 'spec.triggers[3].type', value: x}]", says: no item}
- {target: aws/dev, vars: "router_edits: [{key: spec.replicas, action: append, value: x}]", says: needs a list}
- {target: aws/dev, vars: "router_edits: [{key: spec.replicas.x, value: x}]", says: not a mapping}
- {target: aws/dev, vars: "ssm_agent_version: latest", says: pinned}
- {target: aws/dev, vars: "routers: [{name: a, certificate: c, key: k}]\nprovisioner_applies_routers: true", says: readable in the stack}
- {target: aws/dev, vars: "installer_expressions: {a: '{{ \"{{\" }} b }}'}", says: without}

# master-0.okd-dev. is 17 characters long, and the domain 47.
- {target: openstack/dev, vars: "base_domain: a123456789.b123456789.c123456789.d123456789.com", says: has 64 characters}
- {target: openstack/dev, vars: "app_options: {hostname_prefix: a123456789b123456789c123456789d123456789ef}", says: has 64 characters}
- {target: openstack/dev, vars: "app_options: {hostname_prefix: infra}", says: same names}
- {target: openstack/dev, vars: "app_options: {hostname_prefix: App_1}", says: lower-case}
- {target: openstack-inventory/dev, vars: "new_nodes: [app-7]", says: no node server named app-7}
- {target: openstack-inventory/prod, vars: "new_nodes: [etcd-2]", says: no node server}
- {target: openstack-inventory/prod, vars: "new_etcd: [master-2]", says: no etcd server}
- {target: openstack-inventory/dev, vars: "new_nodes: [master-0]", says: first install}

# A block scalar ends in a line break.
- {target: openstack/dev, vars: 'cluster_name: "okd\n"', says: inner hyphens}
- {target: openstack/dev, vars: 'base_domain: "example.com\n"', says: domain name}
- {target: openstack/dev, vars: 'ssh_user: "centos\n"', says: ssh_user}
- {target: openstack/dev, vars: 'key_name: "okd\n"', says: one line}
- {target: openstack/dev, vars: 'cloud: "prod\r\n"', says: one line}
- {target: openstack/dev, vars: 'app_count: "2\n"', says: whole number}
- {target: openstack/dev, vars: 'app_labels: {tier: "a\n"}', says: one line}
- {target: openstack/dev, vars: 'ssh_from: ["10.0.0.0/8\n"]', says: IPv4 network}
- {target: openstack/dev, vars: 'name_servers: ["10.0.0.1\n"]', says: IPv4 address}
- {target: openstack/dev, vars: 'routers: [{name: "a\n"}]', says: Kubernetes takes}
- {target: aws/dev, vars: 'region: "eu-west-1\n"', says: expected a region}
- {target: aws/dev, vars: 'installer_tag: "3.11.347\n"', says: pinned}
