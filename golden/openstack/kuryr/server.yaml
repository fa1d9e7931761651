heat_template_version: queens

description: One server of the OKD cluster okd-kuryr.example.com

parameters:
  name:
    type: string
    description: The full host name
  host_type:
    type: string
    description: The group that the server belongs to
  sub_host_type:
    type: string
    description: What kind of node it is; infra, app or default
  labels:
    type: json
    description: The labels of the node
  image:
    type: string
    description: The image to boot
  flavor:
    type: string
    description: The size of the server
  volume_size:
    type: number
    description: GiB for containers, or 0 for no volume
  gluster_volume_size:
    type: number
    description: GiB for GlusterFS, or 0 for no volume
    default: 0
  scheduler_hints:
    type: json
    description: Where Nova may place the server
    default: {}
  network:
    type: string
    description: The network of the port
  subnet:
    type: string
    description: The subnet of the port
  floating_network:
    type: string
    description: Where to get a floating address, if any
    default: ""
  security_groups:
    type: comma_delimited_list
    description: The security groups of the port
  api_pool:
    type: string
    description: The pool to join on port 8443, if any
    default: ""
  http_pool:
    type: string
    description: The pool to join on port 80, if any
    default: ""
  https_pool:
    type: string
    description: The pool to join on port 443, if any
    default: ""
  kubernetes_pool:
    type: string
    description: The pool to join on port 8443, if any
    default: ""

conditions:
  has_volume: { not: { equals: [{ get_param: volume_size }, 0] } }
  has_gluster_volume: { not: { equals: [{ get_param: gluster_volume_size }, 0] } }
  has_floating_ip: { not: { equals: [{ get_param: floating_network }, ""] } }
  in_api_pool: { not: { equals: [{ get_param: api_pool }, ""] } }
  in_http_pool: { not: { equals: [{ get_param: http_pool }, ""] } }
  in_https_pool: { not: { equals: [{ get_param: https_pool }, ""] } }
  in_kubernetes_pool: { not: { equals: [{ get_param: kubernetes_pool }, ""] } }

resources:

  server:
    type: OS::Nova::Server
    properties:
      name: { get_param: name }
      image: { get_param: image }
      flavor: { get_param: flavor }
      key_name: "okd"
      scheduler_hints: { get_param: scheduler_hints }
      networks:
        - port: { get_attr: [trunk, port_id] }
      metadata:
        clusterid: "okd-kuryr"
        environment: "example.com"
        group: { list_join: [".", [{ get_param: host_type }, okd-kuryr.example.com]] }
        host-type: { get_param: host_type }
        sub-host-type: { get_param: sub_host_type }
        node-labels: { get_param: labels }
      # OKD knows a node by its host name. Left to Nova, that would not be the one in DNS.
      user_data:
        list_join: ["", [{ get_file: user-data }, "\nfqdn: ", { get_param: name }, "\n"]]
      user_data_format: RAW
      user_data_update_policy: IGNORE  # new user data must not replace a running node

  port:
    type: OS::Neutron::Port
    properties:
      network: { get_param: network }
      fixed_ips:
        - subnet: { get_param: subnet }
      security_groups: { get_param: security_groups }

  trunk:
    type: OS::Neutron::Trunk
    properties:
      name: { get_param: name }
      port: { get_resource: port }

  floating_ip:
    type: OS::Neutron::FloatingIP
    condition: has_floating_ip
    properties:
      floating_network: { get_param: floating_network }
      port_id: { get_resource: port }

  volume:
    type: OS::Cinder::Volume
    condition: has_volume
    properties:
      name: { list_join: ["-", [{ get_param: name }, volume]] }
      size: { get_param: volume_size }

  volume_attachment:
    type: OS::Cinder::VolumeAttachment
    condition: has_volume
    properties:
      volume_id: { get_resource: volume }
      instance_uuid: { get_resource: server }

  gluster_volume:
    type: OS::Cinder::Volume
    condition: has_gluster_volume
    deletion_policy: Retain  # it holds the registry's images and the applications' data
    properties:
      name: { list_join: ["-", [{ get_param: name }, gluster-volume]] }
      size: { get_param: gluster_volume_size }

  gluster_volume_attachment:
    type: OS::Cinder::VolumeAttachment
    condition: has_gluster_volume
    depends_on: volume_attachment  # in order, so that each volume's device name is known
    properties:
      volume_id: { get_resource: gluster_volume }
      instance_uuid: { get_resource: server }

  api_member:
    type: OS::Octavia::PoolMember
    condition: in_api_pool
    properties:
      pool: { get_param: api_pool }
      subnet: { get_param: subnet }
      address: { get_attr: [port, fixed_ips, 0, ip_address] }
      protocol_port: 8443

  http_member:
    type: OS::Octavia::PoolMember
    condition: in_http_pool
    properties:
      pool: { get_param: http_pool }
      subnet: { get_param: subnet }
      address: { get_attr: [port, fixed_ips, 0, ip_address] }
      protocol_port: 80

  https_member:
    type: OS::Octavia::PoolMember
    condition: in_https_pool
    properties:
      pool: { get_param: https_pool }
      subnet: { get_param: subnet }
      address: { get_attr: [port, fixed_ips, 0, ip_address] }
      protocol_port: 443

  kubernetes_member:
    type: OS::Octavia::PoolMember
    condition: in_kubernetes_pool
    properties:
      pool: { get_param: kubernetes_pool }
      subnet: { get_param: subnet }
      address: { get_attr: [port, fixed_ips, 0, ip_address] }
      protocol_port: 8443

outputs:
  name:
    description: The full host name
    value: { get_param: name }
  private_ip:
    description: The fixed address
    value: { get_attr: [port, fixed_ips, 0, ip_address] }
  public_ip:
    description: The floating address, or else the fixed one
    value:
      if:
        - has_floating_ip
        - { get_attr: [floating_ip, floating_ip_address] }
        - { get_attr: [port, fixed_ips, 0, ip_address] }
