#!/bin/sh
# Installs or upgrades Harp as a systemd unit on Debian or Ubuntu: `sudo sh deploy/install.sh DOMAIN`.
set -eu
cd "$(dirname "$0")/.."

if [ "$(id -u)" != 0 ] || { [ $# = 0 ] && [ ! -e /etc/harp.env ]; }; then
    echo "Run it as root, with the site's domain: sudo sh deploy/install.sh harp.example" >&2
    exit 2
fi

had_caddy=$(command -v caddy || true)
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    ca-certificates caddy gcc libc6-dev python3-venv >/dev/null
# The package starts a Caddy of its own, which would hold the ports.
[ -n "$had_caddy" ] || { systemctl disable caddy && systemctl stop caddy; }
id harp >/dev/null 2>&1 || useradd --system --home-dir /var/lib/harp harp
install -d -o harp -g harp -m 0700 /var/lib/harp

if [ ! -e /etc/harp.env ]; then
    install -g harp -m 0640 /dev/null /etc/harp.env
    printf "HARP_DOMAIN='%s'\nHARP_DATA_DIR=/var/lib/harp\n" "$1" >/etc/harp.env
elif [ $# != 0 ]; then
    echo "The settings in /etc/harp.env are kept. To change the domain, edit that file."
fi

# An upgrade must not change the files under a running server.
if [ -e /etc/systemd/system/harp.service ]; then systemctl stop harp; fi
python3 -m venv /opt/harp
/opt/harp/bin/pip install --quiet --constraint requirements.lock '.[postgres,uvicorn]'

cat >/usr/local/bin/harpsite <<'END'
#!/bin/sh
# Runs a command as the site's user, and with its settings.
[ "$(id -un)" = harp ] || exec runuser -u harp -- "$0" "$@"
set -a
. /etc/harp.env
cd /var/lib/harp
exec /opt/harp/bin/harpsite "$@"
END
chmod 755 /usr/local/bin/harpsite
install -m 644 deploy/harp.service /etc/systemd/system/
systemctl daemon-reload
systemctl enable harp
systemctl start harp
echo "Harp is starting. In a minute, check it with: sudo harpsite diagnose"
