#!/bin/sh
# Builds a site for publishing, unless that would change a day that players have already had, or
# the id under which their games are stored. If it cannot find that out, it builds nothing.
#
#   sh deploy.sh [--first-deploy] [--drop-list ID]... SITE_FOLDER PUBLIC_ADDRESS OUTPUT_FOLDER
#   sh deploy.sh . https://example.org/ordspill/ /srv/www/ordspill
#
# --first-deploy says that nothing is published yet. A site that is there is checked all the same.
# --drop-list says that a list which has been played is meant to leave the site.
# A warning, such as a stale translation, does not stop it.
set -eu

first=no
dropped=
while [ $# -gt 3 ]; do
  case $1 in
    --first-deploy) first=yes; shift ;;
    --drop-list) dropped="$dropped --drop-list $2"; shift 2 ;;
    *) break ;;
  esac
done
if [ $# -ne 3 ] || [ "${1#--}" != "$1" ]; then
  echo "Usage: sh deploy.sh [--first-deploy] [--drop-list ID]... SITE_FOLDER PUBLIC_ADDRESS OUTPUT_FOLDER" >&2
  exit 2
fi
site=$1
address=${2%/}/
out=$3

live=$(mktemp -d)
lock=$live/schedule.lock.json
page=$live/index.html
trap 'rm -rf "$live"' EXIT

# Saves the live site's file $1 as $2, and prints the HTTP status.
fetch() {
  code=$(curl --silent --show-error --location --max-time 60 --header 'Cache-Control: no-cache' \
    --output "$2" --write-out '%{http_code}' "$address$1") || code=none
  echo "$code"
}

stop() {
  printf '%s\n' "$@" >&2
  exit 1
}

check() {
  # A list's ID has no spaces, so $dropped splits into its options.
  ordspill check --site "$site" --against "$lock" $dropped "$@" && return
  trap - EXIT # The remedy may need the live lock.
  stop "Nothing was built. The live lock is kept as $lock." \
    "On another computer, download ${address}schedule.lock.json and name that file instead."
}

# Some hosts answer every address with a page of their own, so the status alone is not enough.
status=$(fetch schedule.lock.json "$lock")
if [ "$status" = 200 ] && grep -q '"first_day":' "$lock"; then
  [ "$first" = no ] || echo "The site is published already, so leave out --first-deploy from now on."
  if grep -q '"site":' "$lock"; then
    check
  else
    # An older lock does not hold the id, but the site's pages do.
    status=$(fetch "" "$page")
    [ "$status" = 200 ] || stop "Cannot read $address (HTTP status: $status). Nothing was built."
    check --against-page "$page"
  fi
elif [ "$first" = yes ]; then
  echo "No schedule is published at $address, and this is the first deploy."
else
  stop "There is no schedule at ${address}schedule.lock.json (HTTP status: $status)." \
    "Nothing was built. Check the address, and that the site is up." \
    "If the site has never been published, declare a first deploy:" \
    "  sh \"$0\" --first-deploy \"$site\" \"$address\" \"$out\""
fi

# The live site has been checked, so whatever build is in the output folder may be replaced.
ordspill build --not-live --site "$site" --base-url "$address" --out "$out"
