version: 2
name: saved
policies: [policy.yaml]
stacks:
  s:
    vars: [vars.yaml, vars.json, vars.tfvars]
    vars_schema: schema.yaml
    files:
      values: values.j2
      stack.yaml: stack.j2
      setup.sh: {template: setup.sh, engine: copy}
      user-data: {template: archive.txt, engine: copy}
    deploy:
      environment_files: [environment.yaml]
  p:
    playbook: play.yml
    inventory: [inventory.ini, inventory.yml]
