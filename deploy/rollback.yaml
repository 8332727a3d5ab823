# Goes back to the release that ran before this one.

- ansible.builtin.import_playbook: site.yaml
  vars:
    rolling_back: true
