# OKD 3.11 clusters on OpenStack (docs/openstack.md) and AWS (docs/aws.md).

version: 2
name: okd

filters: [templates/filters.j2, templates/openstack/filters.j2]
policies: ["stackc:security"]

stacks:
  openstack:
    vars: &openstack_vars [vars/cluster.yaml, vars/openstack/defaults.yaml]
    vars_schema: vars/openstack/schema.yaml
    search_path: [templates]
    environments: &openstack_environments
      dev: [vars/openstack/dev.yaml]
      prod: [vars/openstack/prod.yaml]
      kuryr: [vars/openstack/kuryr.yaml]
      provider: [vars/openstack/provider.yaml]
    files:
      stack.yaml: templates/openstack/stack.yaml.j2
      server.yaml: templates/openstack/server.yaml.j2
      user-data: templates/okd/user-data.j2
      routers.yaml: templates/okd/routers.yaml.j2
      apply-routers.sh: {template: templates/okd/apply-routers.sh.j2, mode: "0755"}
      tune-load-balancers.sh:
        template: templates/openstack/tune-load-balancers.sh.j2
        mode: "0755"
        when: load_balancer in ['octavia', 'lbaas']
    secrets: &router_secrets
      router_certificate: {file: "private/{{ cluster_name }}/router.crt"}
      router_key: {file: "private/{{ cluster_name }}/router.key"}
      router_ca: {file: "private/{{ cluster_name }}/router-ca.crt"}
    explore:  # the environments differ in their groups, so these need not
      network_plugin: [openshift-sdn, kuryr]
      load_balancer: [octavia, lbaas, vm, none]
      provider_network: [null, datacentre]
      flat_security_group: [false, true]
      floating_ip: [false, true]
      routers: &router_choices
        - [{name: router}]
        - - name: public
            certificate: "{{ router_certificate }}"
            key: "{{ router_key }}"
            ca: "{{ router_ca }}"
            edits:
              - {key: "spec.template.spec.containers[0].env", action: append, value: {name: ROUTE_LABELS, value: zone=public}}
              - {key: "spec.template.spec.containers[0].resources", action: update, value: {limits: {memory: 1Gi}}}
              - {key: "spec.triggers[0]", value: {type: ConfigChange}}
          - {name: internal, namespace: ingress, replicas: 1, ports: {http: 8080, https: 9443, stats: 1937}}
    heat_release: queens
    deploy:
      template: stack.yaml
      name: "{{ cluster_name }}"
      cloud: "{{ cloud }}"
      wait_for:
        - {hosts: "{{ outputs.master_public_ips }}", port: 22, search_regex: OpenSSH, timeout: 600, when: wait_for_ssh}

  # A stack of its own, because it is made from the outputs of the one above.
  openstack-inventory:
    vars: *openstack_vars
    vars_schema: vars/openstack/schema.yaml
    search_path: [templates]
    environments: *openstack_environments
    inputs:
      stack:
        from: "openstack/{{ stackc.environment }}"
        file: "vars/openstack/outputs/{{ stackc.environment }}.yaml"
    files:
      hosts: {template: templates/openstack/hosts.j2, kind: inventory}
    secrets: *router_secrets
    explore:
      network_plugin: [openshift-sdn, kuryr]
      load_balancer: [octavia, lbaas, vm, none]
      volume_size: [0, 40]
      resolve_heat_outputs: [false, true]
      new_nodes: [[], [app-1]]

  aws:
    vars: [vars/cluster.yaml, vars/aws/defaults.yaml]
    vars_schema: vars/aws/schema.yaml
    search_path: [templates]
    environments:
      dev: [vars/aws/dev.yaml]
      prod: [vars/aws/prod.yaml]
    files:
      stack.yaml: templates/aws/stack.yaml.j2
      user-data: templates/okd/user-data.j2
      provisioner-user-data: templates/aws/provisioner/user-data.j2
      provision.sh: {template: templates/aws/provisioner/provision.sh.j2, mode: "0755"}
      ec2.ini: templates/aws/provisioner/ec2.ini.j2
      hosts: {template: templates/aws/provisioner/hosts.j2, kind: inventory}
      routers.yaml: templates/okd/routers.yaml.j2
      apply-routers.sh: {template: templates/okd/apply-routers.sh.j2, mode: "0755"}
    secrets:
      <<: *router_secrets
      api_certificate: {file: "{{ iam_certificate.certificate_file }}"}
      api_key: {file: "{{ iam_certificate.key_file }}"}
      api_chain: {file: "{{ iam_certificate.chain_file }}"}
    explore:
      vpc:
        - null
        - {id: vpc-0a1b2c3d, subnets: [subnet-0a1b2c3d, subnet-1a2b3c4d]}
        - {id: vpc-0a1b2c3d, subnets: [subnet-0a1b2c3d], security_groups: [sg-0a1b2c3d]}
      iam_certificate:
        - null
        - {certificate_file: api.crt, key_file: api.key}
        - {certificate_file: api.crt, key_file: api.key, chain_file: chain.crt}
      certificate_arn: [null, "arn:aws:iam::123456789012:server-certificate/okd"]
      hosted_zone_id: [null, Z0123456789EXAMPLE]
      registry_bucket: [false, true]
      provisioner_spot_price: [null, "0.03"]
      routers: *router_choices
    deploy:
      template: stack.yaml
      name: "{{ cluster_name }}"
      region: "{{ region }}"
      bucket: "{{ template_bucket }}"
      tags:
        clusterid: "{{ cluster_name }}"
      parameters:
        CertificateBody: "{{ api_certificate if iam_certificate else omit }}"
        CertificateKey: "{{ api_key if iam_certificate else omit }}"
        CertificateChain: "{{ api_chain if 'chain_file' in (iam_certificate or {}) else omit }}"
      wait_for:
        - instances: &masters {clusterid: "{{ cluster_name }}", host-type: master}
          count: "{{ master_count | int }}"
        - {instances: *masters, port: 22, search_regex: OpenSSH, timeout: 300, when: wait_for_ssh}
