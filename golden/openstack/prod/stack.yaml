heat_template_version: queens

description: The OKD cluster okd-prod.example.com

resources:

  gateway:
    type: OS::Neutron::Router
    properties:
      name: okd-prod-gateway
      external_gateway_info:
        network: "public"

  node_network:
    type: OS::Neutron::Net
    properties:
      name: okd-prod-node

  node_subnet:
    type: OS::Neutron::Subnet
    properties:
      name: okd-prod-node
      network: { get_resource: node_network }
      cidr: 10.0.0.0/20
      enable_dhcp: true
      allocation_pools:
        - { start: 10.0.1.1, end: 10.0.15.254 }
      dns_nameservers: ["192.0.2.53", "192.0.2.54"]

  node_interface:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: gateway }
      subnet: { get_resource: node_subnet }

  common_security_group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: okd-prod-common
      rules:
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_ip_prefix: 203.0.113.0/24
        - protocol: icmp
          remote_mode: remote_group_id
        - protocol: icmp
          remote_ip_prefix: 203.0.113.0/24

  etcd_security_group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: okd-prod-etcd
      rules:
        - protocol: tcp
          port_range_min: 2379
          port_range_max: 2380
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }

  master_security_group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: okd-prod-master
      rules:
        - protocol: tcp
          port_range_min: 8053
          port_range_max: 8053
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: udp
          port_range_min: 8053
          port_range_max: 8053
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 8444
          port_range_max: 8444
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 443
          port_range_max: 443
          remote_ip_prefix: 10.0.0.0/20

  node_security_group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: okd-prod-node
      rules:
        - protocol: udp
          port_range_min: 4789
          port_range_max: 4789
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 9100
          port_range_max: 9100
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 10250
          port_range_max: 10250
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 30000
          port_range_max: 32767
          remote_ip_prefix: 10.0.0.0/20

  infra_security_group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: okd-prod-infra
      rules:
        - protocol: tcp
          port_range_min: 1936
          port_range_max: 1936
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80
          remote_ip_prefix: 10.0.0.0/20
        - protocol: tcp
          port_range_min: 443
          port_range_max: 443
          remote_ip_prefix: 10.0.0.0/20

  storage_security_group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: okd-prod-storage
      rules:
        - protocol: tcp
          port_range_min: 111
          port_range_max: 111
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 2222
          port_range_max: 2222
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 3260
          port_range_max: 3260
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 24007
          port_range_max: 24010
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }
        - protocol: tcp
          port_range_min: 49152
          port_range_max: 60999
          remote_mode: remote_group_id
          remote_group_id: { get_resource: common_security_group }

  api_lb:
    type: OS::Octavia::LoadBalancer
    properties:
      name: okd-prod-api
      vip_subnet: { get_resource: node_subnet }

  api_floating_ip:
    type: OS::Neutron::FloatingIP
    depends_on: node_interface
    properties:
      floating_network: "public"
      port_id: { get_attr: [api_lb, vip_port_id] }

  router_lb:
    type: OS::Octavia::LoadBalancer
    properties:
      name: okd-prod-router
      vip_subnet: { get_resource: node_subnet }

  router_floating_ip:
    type: OS::Neutron::FloatingIP
    depends_on: node_interface
    properties:
      floating_network: "public"
      port_id: { get_attr: [router_lb, vip_port_id] }

  api_listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: { get_resource: api_lb }
      protocol: TCP
      protocol_port: 443

  api_pool:
    type: OS::Octavia::Pool
    properties:
      listener: { get_resource: api_listener }
      protocol: TCP
      lb_algorithm: LEAST_CONNECTIONS

  api_monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: { get_resource: api_pool }
      type: TCP
      delay: 10
      timeout: 5
      max_retries: 3

  http_listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: { get_resource: router_lb }
      protocol: TCP
      protocol_port: 80

  http_pool:
    type: OS::Octavia::Pool
    properties:
      listener: { get_resource: http_listener }
      protocol: TCP
      lb_algorithm: LEAST_CONNECTIONS

  http_monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: { get_resource: http_pool }
      type: TCP
      delay: 10
      timeout: 5
      max_retries: 3

  https_listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: { get_resource: router_lb }
      protocol: TCP
      protocol_port: 443

  https_pool:
    type: OS::Octavia::Pool
    properties:
      listener: { get_resource: https_listener }
      protocol: TCP
      lb_algorithm: LEAST_CONNECTIONS

  https_monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: { get_resource: https_pool }
      type: TCP
      delay: 10
      timeout: 5
      max_retries: 3

  etcd_placement:
    type: OS::Nova::ServerGroup
    properties:
      name: okd-prod-etcd
      policies: [anti-affinity]

  etcd_servers:
    type: OS::Heat::ResourceGroup
    depends_on: node_interface
    properties:
      count: 3
      resource_def:
        type: server.yaml
        properties:
          name: etcd-%index%.okd-prod.example.com
          host_type: etcd
          sub_host_type: default
          labels: {}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.large"
          volume_size: 0
          scheduler_hints:
            group: { get_resource: etcd_placement }
          network: { get_resource: node_network }
          subnet: { get_resource: node_subnet }
          floating_network: "public"
          security_groups:
            - { get_resource: common_security_group }
            - { get_resource: etcd_security_group }

  master_placement:
    type: OS::Nova::ServerGroup
    properties:
      name: okd-prod-master
      policies: [anti-affinity]

  master_servers:
    type: OS::Heat::ResourceGroup
    depends_on: node_interface
    properties:
      count: 3
      resource_def:
        type: server.yaml
        properties:
          name: master-%index%.okd-prod.example.com
          host_type: master
          sub_host_type: default
          labels: {"node-role.kubernetes.io/master": "true"}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.xlarge"
          volume_size: 40
          scheduler_hints:
            group: { get_resource: master_placement }
          network: { get_resource: node_network }
          subnet: { get_resource: node_subnet }
          floating_network: "public"
          security_groups:
            - { get_resource: common_security_group }
            - { get_resource: master_security_group }
            - { get_resource: node_security_group }
          api_pool: { get_resource: api_pool }

  infra_placement:
    type: OS::Nova::ServerGroup
    properties:
      name: okd-prod-infra
      policies: [soft-anti-affinity]

  infra_servers:
    type: OS::Heat::ResourceGroup
    depends_on: node_interface
    properties:
      count: 3
      resource_def:
        type: server.yaml
        properties:
          name: infra-%index%.okd-prod.example.com
          host_type: infra
          sub_host_type: infra
          labels: {"node-role.kubernetes.io/infra": "true"}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.xlarge"
          volume_size: 40
          scheduler_hints:
            group: { get_resource: infra_placement }
          network: { get_resource: node_network }
          subnet: { get_resource: node_subnet }
          floating_network: "public"
          security_groups:
            - { get_resource: common_security_group }
            - { get_resource: infra_security_group }
            - { get_resource: node_security_group }
          http_pool: { get_resource: http_pool }
          https_pool: { get_resource: https_pool }

  app_servers:
    type: OS::Heat::ResourceGroup
    depends_on: node_interface
    properties:
      count: 6
      removal_policies:
        - resource_list: ["2"]
      resource_def:
        type: server.yaml
        properties:
          name: app-%index%.okd-prod.example.com
          host_type: app
          sub_host_type: app
          labels: {"node-role.kubernetes.io/compute": "true", "tier": "production"}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.xlarge"
          volume_size: 100
          network: { get_resource: node_network }
          subnet: { get_resource: node_subnet }
          floating_network: "public"
          security_groups:
            - { get_resource: common_security_group }
            - { get_resource: node_security_group }

  storage_placement:
    type: OS::Nova::ServerGroup
    properties:
      name: okd-prod-storage
      policies: [anti-affinity]

  storage_servers:
    type: OS::Heat::ResourceGroup
    depends_on: node_interface
    properties:
      count: 3
      resource_def:
        type: server.yaml
        properties:
          name: storage-%index%.okd-prod.example.com
          host_type: storage
          sub_host_type: default
          labels: {"node-role.kubernetes.io/storage": "true"}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.xlarge"
          volume_size: 40
          gluster_volume_size: 200
          scheduler_hints:
            group: { get_resource: storage_placement }
          network: { get_resource: node_network }
          subnet: { get_resource: node_subnet }
          floating_network: "public"
          security_groups:
            - { get_resource: common_security_group }
            - { get_resource: storage_security_group }
            - { get_resource: node_security_group }

outputs:

  api_url:
    description: The API and the web console
    value: https://api.okd-prod.example.com:443

  api_public_ip:
    description: The address for the DNS record api.okd-prod.example.com
    value: { get_attr: [api_floating_ip, floating_ip_address] }

  api_private_ip:
    description: Where nodes reach the API
    value: { get_attr: [api_lb, vip_address] }

  router_public_ip:
    description: The address for the DNS record *.apps.okd-prod.example.com
    value: { get_attr: [router_floating_ip, floating_ip_address] }

  etcd_names:
    description: The names of the etcd servers
    value: { get_attr: [etcd_servers, name] }

  etcd_private_ips:
    description: Their fixed addresses
    value: { get_attr: [etcd_servers, private_ip] }

  etcd_public_ips:
    description: Their floating addresses, or else the fixed ones
    value: { get_attr: [etcd_servers, public_ip] }

  master_names:
    description: The names of the master servers
    value: { get_attr: [master_servers, name] }

  master_private_ips:
    description: Their fixed addresses
    value: { get_attr: [master_servers, private_ip] }

  master_public_ips:
    description: Their floating addresses, or else the fixed ones
    value: { get_attr: [master_servers, public_ip] }

  infra_names:
    description: The names of the infra servers
    value: { get_attr: [infra_servers, name] }

  infra_private_ips:
    description: Their fixed addresses
    value: { get_attr: [infra_servers, private_ip] }

  infra_public_ips:
    description: Their floating addresses, or else the fixed ones
    value: { get_attr: [infra_servers, public_ip] }

  app_names:
    description: The names of the app servers
    value: { get_attr: [app_servers, name] }

  app_private_ips:
    description: Their fixed addresses
    value: { get_attr: [app_servers, private_ip] }

  app_public_ips:
    description: Their floating addresses, or else the fixed ones
    value: { get_attr: [app_servers, public_ip] }

  storage_names:
    description: The names of the storage servers
    value: { get_attr: [storage_servers, name] }

  storage_private_ips:
    description: Their fixed addresses
    value: { get_attr: [storage_servers, private_ip] }

  storage_public_ips:
    description: Their floating addresses, or else the fixed ones
    value: { get_attr: [storage_servers, public_ip] }

  api_lb_id:
    description: The API's load balancer, for tune-load-balancers.sh
    value: { get_resource: api_lb }

  api_listener_id:
    description: Its listener on port 443
    value: { get_resource: api_listener }
