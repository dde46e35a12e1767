#!/bin/sh
# Exports each svg/NAME.svg to NAME.png at 4x. Needs rsvg-convert (Debian's librsvg2-bin).
set -eu
cd "$(dirname "$0")"
for svg in svg/*.svg; do
    rsvg-convert --zoom 4 --output "$(basename "$svg" .svg).png" "$svg"
done
