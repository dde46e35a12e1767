#!/bin/sh
# Exports each svg/NAME.svg to NAME.png, and each svg/variants/NAME.svg to variants/NAME.png.
# Needs Debian's librsvg2-bin, pngquant and zopfli.
set -eu
cd "$(dirname "$0")"
mkdir -p variants
for svg in svg/*.svg svg/variants/*.svg; do
    name=${svg#svg/}
    png=${name%.svg}.png
    case $name in
        # Scenery is large and hazy, so it can do with fewer pixels.
        */far_* | */near_* | */scenery_* | */cumulus_*) zoom=2 ;;
        *) zoom=4 ;;
    esac
    rsvg-convert --zoom "$zoom" --output "$png" "$svg"
    case $name in
        # The largest sheets have few colours, and a palette more than halves them.
        guardian.svg | blessing.svg | */*_eclipse.svg | */moon_* | */far_beyond.svg)
            pngquant --nofs --speed 1 --force --output "$png" "$png" ;;
    esac
    # They are embedded, so this shrinks the binary.
    zopflipng -y "$png" "$png" >/dev/null
done
# The game compares these with the pictures in use, to tell whether the variants belong with them.
cp angel.png cumulus.png moon.png platform.png variants/
