# Role
- name: Write
  copy: {dest: /etc/hosts.txt, content: "{{ d }} {{ e }} {{ f.value }} {{ g }}"}
