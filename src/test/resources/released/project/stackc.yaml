# A project of format 1. Its golden files and ../reports were written by stackc 0.1.0, and are never updated.
version: 1

stacks:
  web:
    vars: [vars/web.yaml]
    environments: {dev: [], prod: [vars/prod.yaml]}
    files:
      stack.yaml: templates/heat.yaml.j2
      env.yaml: templates/env.yaml.j2
      boot.sh: {template: templates/boot.sh.j2, mode: "0755"}
    secrets: {token: {env: TOKEN}}
    explore: {with_volume: [false, true]}
    deploy:
      template: stack.yaml
      environment_files: [env.yaml]
      parameters: {token: "{{ token }}"}
  queue:
    vars: [vars/web.yaml]
    files: {stack.yaml: templates/queue.yaml.j2}
    deploy: {region: eu-west-1}
rules:
  yaml/duplicate-key: error
