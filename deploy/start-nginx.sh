#!/bin/sh
# Runs the configuration in $SHIPPED in a container: before the nodes in $NODES (HOST:PORT, with spaces between),
# and with the certificate in $CERTIFICATE, which may come later and is taken up again whenever it is renewed.
set -eu

cd "$(mktemp -d)"
chmod 755 .
ln -s "$CERTIFICATE" certificate

# A container's address changes when it is replaced, so the names are looked up again and again. That needs nginx 1.27.3.
resolver=$(awk '$1 == "nameserver" { print ($2 ~ /:/ ? "[" $2 "]" : $2); exit }' /etc/resolv.conf)
case $NODES in
  *[a-zA-Z]*) servers="resolver $resolver valid=2s;" resolve=' resolve' ;;
  *) servers='' resolve='' ;;
esac
for node in $NODES; do servers="$servers server $node$resolve\\1;"; done
sed -e "s|server 127.0.0.1:8080\(.*\);|$servers|" -e 's|listen .*\(include tls.conf;\)|\1|' \
  "$SHIPPED/nginx.conf" > nginx.conf

fingerprint() { cat certificate/fullchain.pem certificate/privkey.pem 2> /dev/null | cksum; }

# Until there is a certificate, port 80 must already answer the authority that is to issue it.
# The nodes are in other containers, and warm the cache through port 8000, which is not published.
write_tls() {
  seen=$(fingerprint)
  if [ -s certificate/fullchain.pem ]; then cat "$SHIPPED/tls.conf"; else grep -v ssl "$SHIPPED/tls.conf"; fi |
    sed 's|127.0.0.1:8000|8000|' > tls.conf
}

write_tls
while sleep 5 && kill -0 $$ 2> /dev/null; do
  if [ "$(fingerprint)" != "$seen" ]; then write_tls && kill -HUP $$; fi
done &
exec nginx -p . -e stderr -c "$PWD/nginx.conf"
