version: 1

stacks:
  web:
    vars: [vars/defaults.yaml]
    files:
      stack.yaml: templates/stack.yaml.j2
      user-data: templates/user-data.j2
    environments:
      dev: []
      prod: [vars/prod.yaml]
    explore:
      allow_ssh: [false, true]
    deploy:
      template: stack.yaml
      name: "{{ stack_name }}"
