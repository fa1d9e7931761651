heat_template_version: queens

description: The OKD cluster okd-provider.example.com

resources:

  common_security_group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: okd-provider-common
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
        - protocol: tcp
          port_range_min: 2379
          port_range_max: 2380
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 8053
          port_range_max: 8053
          remote_mode: remote_group_id
        - protocol: udp
          port_range_min: 8053
          port_range_max: 8053
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 8444
          port_range_max: 8444
          remote_mode: remote_group_id
        - protocol: udp
          port_range_min: 4789
          port_range_max: 4789
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 9100
          port_range_max: 9100
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 10250
          port_range_max: 10250
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 30000
          port_range_max: 32767
          remote_ip_prefix: 198.51.100.0/24
        - protocol: tcp
          port_range_min: 1936
          port_range_max: 1936
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 8443
          port_range_max: 8443
          remote_ip_prefix: 198.51.100.0/24
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80
          remote_ip_prefix: 198.51.100.0/24
        - protocol: tcp
          port_range_min: 443
          port_range_max: 443
          remote_ip_prefix: 198.51.100.0/24
        - protocol: tcp
          port_range_min: 8443
          port_range_max: 8443
          remote_ip_prefix: 0.0.0.0/0
        - protocol: tcp
          port_range_min: 8443
          port_range_max: 8443
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80
          remote_ip_prefix: 0.0.0.0/0
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80
          remote_mode: remote_group_id
        - protocol: tcp
          port_range_min: 443
          port_range_max: 443
          remote_ip_prefix: 0.0.0.0/0
        - protocol: tcp
          port_range_min: 443
          port_range_max: 443
          remote_mode: remote_group_id

  master_servers:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: server.yaml
        properties:
          name: master-%index%.okd-provider.example.com
          host_type: master
          sub_host_type: default
          labels: {"node-role.kubernetes.io/master": "true"}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.xlarge"
          volume_size: 40
          network: "datacentre"
          subnet: "datacentre-v4"
          security_groups:
            - { get_resource: common_security_group }

  infra_servers:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: server.yaml
        properties:
          name: infra-%index%.okd-provider.example.com
          host_type: infra
          sub_host_type: infra
          labels: {"node-role.kubernetes.io/infra": "true"}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.xlarge"
          volume_size: 40
          network: "datacentre"
          subnet: "datacentre-v4"
          security_groups:
            - { get_resource: common_security_group }

  app_servers:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: server.yaml
        properties:
          name: app-%index%.okd-provider.example.com
          host_type: app
          sub_host_type: app
          labels: {"node-role.kubernetes.io/compute": "true"}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.xlarge"
          volume_size: 40
          network: "datacentre"
          subnet: "datacentre-v4"
          security_groups:
            - { get_resource: common_security_group }

  lb_servers:
    type: OS::Heat::ResourceGroup
    properties:
      count: 1
      resource_def:
        type: server.yaml
        properties:
          name: lb-%index%.okd-provider.example.com
          host_type: lb
          sub_host_type: default
          labels: {}
          image: "CentOS-7-x86_64-GenericCloud-2009"
          flavor: "m1.small"
          volume_size: 0
          network: "datacentre"
          subnet: "datacentre-v4"
          security_groups:
            - { get_resource: common_security_group }

outputs:

  api_url:
    description: The API and the web console
    value: https://api.okd-provider.example.com:8443

  api_public_ip:
    description: The address for the DNS record api.okd-provider.example.com
    value: { get_attr: [lb_servers, resource.0.public_ip] }

  api_private_ip:
    description: Where nodes reach the API
    value: { get_attr: [lb_servers, resource.0.private_ip] }

  router_public_ip:
    description: The address for the DNS record *.apps.okd-provider.example.com
    value: { get_attr: [lb_servers, resource.0.public_ip] }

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

  lb_names:
    description: The names of the lb servers
    value: { get_attr: [lb_servers, name] }

  lb_private_ips:
    description: Their fixed addresses
    value: { get_attr: [lb_servers, private_ip] }

  lb_public_ips:
    description: Their floating addresses, or else the fixed ones
    value: { get_attr: [lb_servers, public_ip] }
