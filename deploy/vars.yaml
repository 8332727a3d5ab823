# What the playbook works out. What you can tell it is in docs/operator/deploying.md.

releases: /opt/livetiming/releases
data: /var/lib/livetiming
backups: /var/backups/livetiming
ready_seconds: 60
nginx_grace_seconds: 10

front: "{{ groups.all[0] }}"
is_front: "{{ inventory_hostname == front }}"
members: "{{ groups.all | map('extract', hostvars, 'private_address') | list }}"

# `was` is what the last good deploy left on a host. The front's speaks for the site.
deployed: "{{ hostvars[front].was }}"
# Once the log is in Redis it stays there, down to the last host.
clustered: "{{ groups.all | length > 1 or hostvars[front].has_redis }}"
site_domain: "{{ domain | default(deployed.domain | default('')) | lower }}"
redis_password: "{{ hostvars[front].redis_secret.content | b64decode | trim }}"
target: "{{ hostvars[front].chosen_release }}"
formats: "{{ hostvars[front].release_formats }}"
raised: "{{ hostvars[front].raised_formats }}"
lowered: "{{ hostvars[front].lowered_formats }}"
failure: "{{ hostvars[front].called_off | default([]) }}"

previous_release: >-
  {{ deployed.previous if target == deployed.release | default('')
     else '' if rolling_back | default(false) else deployed.release | default('') }}
rejected_release: >-
  {{ deployed.release if rolling_back | default(false)
     else deployed.rejected if target == deployed.release | default('') else '' }}

wanted:
  release: "{{ target }}"
  previous: "{{ previous_release }}"
  rejected: "{{ rejected_release }}"
  formats: "{{ formats }}"
  domain: "{{ site_domain }}"
  members: "{{ members }}"
  is_front: "{{ is_front }}"
  clustered: "{{ clustered }}"
  # In Base64, so that nothing in it is taken for a template.
  settings: "{{ lookup('file', settings_path, rstrip=false) | b64encode if settings is defined else deployed.settings | default('') }}"

settings_path: "{{ [lookup('env', 'PWD'), settings | expanduser] | path_join }}"
restore_path: "{{ [lookup('env', 'PWD'), restore | expanduser] | path_join }}"

# The release's own nginx/ is the source. Each pair is a pattern in it, and what takes its place.
nginx_edits:
  nginx.conf:
    - ['^( *)listen 8000\b.*$', '\1include tls.conf;']
    - ['^( *server )127\.0\.0\.1(:8080\b.*)$', '\g<0>{% for each in members[1:] %}\n\g<1>{{ each }}\2{% endfor %}']
  tls.conf:
    - ['^listen 127\.0\.0\.1(:8000\b.*)$', '\g<0>{% if members | length > 1 %}\nlisten {{ members[0] }}\1{% endif %}']
    - ['^listen ((?:80|443)\b.*)$', '\g<0>{% if has_ipv6 %}\nlisten [::]:\1{% endif %}']
    # Port 80 must answer the authority before there is a certificate.
    - ['^(ssl_|listen .* ssl\b)', '{% if not has_certificate %}# {% endif %}\1']
