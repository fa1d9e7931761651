#!/bin/bash
# Runs the installer if nodes have been launched. A message is deleted only after a run that began once it was read.
set -euo pipefail

home=${OKD_HOME:-/var/lib/okd}
export AWS_DEFAULT_REGION=us-east-1
export PATH=$PATH:$home/ansible/bin:/usr/local/bin
export PYTHONPATH=$home/ansible/lib:$home/boto
export HOME=${HOME:-/root}
export EC2_INI_PATH=/etc/okd/ec2.ini
export BOTO_USE_ENDPOINT_HEURISTICS=True
export ANSIBLE_CONFIG=$home/openshift-ansible/ansible.cfg
export ANSIBLE_LOG_PATH=$home/ansible.log

exec 9>"$home/lock"
flock 9

queue=$(aws sqs get-queue-url --queue-name okd-prod-scaling --query QueueUrl --output text)

# Whatever is still held at the end goes back on the queue for the next run.
held=()
release() {
  for receipt in ${held[@]+"${held[@]}"}; do
    aws sqs change-message-visibility --queue-url "$queue" --receipt-handle "$receipt" --visibility-timeout 0 || true
  done
}
trap release EXIT

while true; do
  batch=$(aws sqs receive-message --queue-url "$queue" --max-number-of-messages 10 --visibility-timeout 14400 \
    --wait-time-seconds "${OKD_POLL_SECONDS:-20}" --query 'Messages[].ReceiptHandle' --output text)
  [[ -n $batch && $batch != None ]] || break
  read -ra receipts <<<"$batch"
  held+=("${receipts[@]}")
done
if [[ -z ${held[*]-} ]]; then
  echo "no node has been launched"
  exit
fi

fetch() {
  (umask 077 && aws ssm get-parameter --name "$1" --with-decryption --query Parameter.Value --output text >"$home/$2")
}
fetch /okd/okd-prod/ssh-key ssh-key
fetch /okd/okd-prod/facts facts.yml

# The lock is closed for Ansible, whose SSH connections outlive it.
for playbook in /etc/okd/wait.yml "$home"/openshift-ansible/playbooks/{prerequisites,deploy_cluster}.yml; do
  ansible-playbook --inventory /etc/okd/inventory --extra-vars "@$home/facts.yml" "$playbook" 9>&-
done

for receipt in "${held[@]}"; do
  aws sqs delete-message --queue-url "$queue" --receipt-handle "$receipt"
done
held=()
