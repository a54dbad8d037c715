#!/bin/sh
# Builds a site for publishing, unless that would change a day that players have already had, or
# the id under which their games are stored.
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
page=$(mktemp)
trap 'rm -f "$lock" "$page"' EXIT

# Saves the live site's file $1 as $2, and prints the HTTP status.
fetch() {
  code=$(curl --silent --show-error --location --max-time 60 --header 'Cache-Control: no-cache' \
    --output "$2" --write-out '%{http_code}' "$address$1") || code=none
  echo "$code"
}

give_up() {
  echo "Cannot read $address$1 (HTTP status: $2). Nothing was built." >&2
  exit 1
}

status=$(fetch schedule.lock.json "$lock")
if [ "$status" = 404 ]; then
  echo "No schedule is published at $address, so this is the first deploy."
elif [ "$status" != 200 ]; then
  give_up schedule.lock.json "$status"
elif grep -q '"site":' "$lock"; then
  ordspill check --site "$site" --against "$lock"
else
  # A site that the first release built has its id only in its pages.
  status=$(fetch "" "$page")
  [ "$status" = 200 ] || give_up "" "$status"
  ordspill check --site "$site" --against "$lock" --against-page "$page"
fi

ordspill build --site "$site" --base-url "$address" --out "$out"
