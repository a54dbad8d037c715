#!/bin/sh
# Builds a site for publishing, unless that would change a day that players have already had.
#
#   sh deploy.sh SITE_FOLDER PUBLIC_ADDRESS OUTPUT_FOLDER
#   sh deploy.sh . https://example.org/ordspill/ /srv/www/ordspill
#
# A warning, such as a stale translation, does not stop it.
set -eu

if [ $# -ne 3 ]; then
  echo "Usage: sh deploy.sh SITE_FOLDER PUBLIC_ADDRESS OUTPUT_FOLDER" >&2
  exit 2
fi
site=$1
address=${2%/}/
out=$3

lock=$(mktemp)
trap 'rm -f "$lock"' EXIT

status=$(curl --silent --show-error --location --max-time 60 --header 'Cache-Control: no-cache' \
  --output "$lock" --write-out '%{http_code}' "${address}schedule.lock.json") || status=none

case $status in
  200) ordspill check --site "$site" --against "$lock" ;;
  404) echo "No schedule is published at $address, so this is the first deploy." ;;
  *)
    echo "Cannot read ${address}schedule.lock.json (HTTP status: $status). Nothing was built." >&2
    exit 1
    ;;
esac

ordspill build --site "$site" --base-url "$address" --out "$out"
