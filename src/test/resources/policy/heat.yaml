heat_template_version: 2018-08-31
parameters:
  office: {type: string}
  token: {type: string, hidden: true}
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 22, port_range_max: 22} # policy/open-port
        - {protocol: tcp, port_range_min: 3000, port_range_max: 4000, remote_ip_prefix: 0.0.0.0/0} # policy/open-port
        - {ethertype: IPv6, remote_ip_prefix: "::/0"} # policy/open-port
        - {protocol: tcp, port_range_min: 22, port_range_max: 22, remote_ip_prefix: {get_param: office}} # policy/undecided
        - {protocol: tcp, port_range_min: 443, port_range_max: 443, remote_ip_prefix: {get_param: office}}
        - {protocol: tcp, port_range_min: 23, port_range_max: 23, remote_ip_prefix: 10.0.0.0/8}
        - {protocol: tcp, remote_mode: remote_group_id}
        - {protocol: icmp}
        - {direction: egress}
  open_rule: # policy/open-port
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: group}, protocol: tcp, port_range_min: 5432, port_range_max: 5432}
  closed_rule:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: group}, protocol: udp, remote_group: {get_resource: group}}
  peers_rule:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: group}, protocol: "6", remote_group: {get_resource: group}}
  site:
    type: OS::Swift::Container
    deletion_policy: Retain
    properties:
      X-Container-Read: ".r:*,.rlistings" # policy/public-bucket
  backups:
    type: OS::Swift::Container
    deletion_policy: retain
  scratch: # policy/data-not-retained
    type: OS::Cinder::Volume
    properties: {size: 1}
  leaky:
    type: OS::Nova::Server
    properties:
      flavor: small
      image: debian
      networks: [{network: private}]
      user_data: # policy/secret-in-user-data
        str_replace: {template: "#!/bin/sh\njoin TOKEN\n", params: {TOKEN: {get_param: token}}}
  written_out:
    type: OS::Heat::CloudConfig
    properties:
      cloud_config: {password: letmein} # policy/secret-in-user-data
  harmless:
    type: OS::Heat::SoftwareConfig
    properties:
      config:
        str_replace: {template: "#!/bin/sh\nPASSWORD=$(cat /key) join WHERE\n", params: {WHERE: {get_param: office}}}
  plain:
    type: OS::Nova::Server
    properties:
      flavor: small
      image: debian
      networks: [{network: private}]
      user_data_format: RAW
      user_data: {get_resource: harmless}
