# AWS's own variables. schema.yaml describes each one.

region: us-east-1
template_bucket: null
ami: ami-0123456789abcdef0  # replace with a CentOS 7 image of your region
instance_type: m5.xlarge
root_volume_size: 50
volume_device: /dev/okd-volume

vpc: null
zone_count: 3
hosted_zone_id: null
iam_certificate: null
certificate_arn: null
registry_bucket: false

provisioner_ami: "{{ ami }}"
provisioner_instance_type: t3.medium
provisioner_spot_price: null
provisioner_applies_routers: "{{ routers | selectattr('certificate', 'defined') | list == [] }}"
ssh_key_parameter: "/okd/{{ cluster_name }}/ssh-key"
log_retention_days: 30

installer_tag: openshift-ansible-3.11.347-1
ansible_tag: v2.6.20
boto_tag: 2.49.0
aws_cli_version: 2.15.30
ssm_agent_version: 3.1.1374.0
