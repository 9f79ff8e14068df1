#!/usr/bin/env bash
# Usage: files.sh GLOWLIFE GROUP. Runs each function named GROUP_*.
# shellcheck disable=SC2317 # the tests are called by name
source "$(dirname "$0")/../slides/support.sh"

# The first frame, in colour.
frame() {
    "$glowlife" morph "$1" --size 96x96 --cell 4 --speed 20 --hold 0 --fps 1 --format rgba -o - |
        cksum
}

# alike REFERENCE FILE...
alike() {
    local wanted file
    wanted=$(frame "$1")
    for file in "${@:2}"; do
        same "$file $(frame "$file")" "$file $wanted"
    done
}

# overwrite FILE OFFSET BYTES
overwrite() { printf %b "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none; }

# offset_of FILE PATTERN
offset_of() { LC_ALL=C grep -obUaP -m 1 "$2" "$1" | LC_ALL=C sed -n '1s/:.*//p'; }

raster_files_give_what_imagemagick_decodes_whatever_their_names() {
    convert rose: -write jpg:baseline.png -interlace JPEG -sampling-factor 2x2 -write progressive.jpg \
        -colorspace gray gray.jpg
    convert rose: -write webp:lossy.jpg \( +clone -flop -colorspace gray \) -alpha off \
        -compose CopyOpacity -composite -write alpha.webp -define webp:lossless=true lossless.webp
    local file
    for file in *; do
        convert - PNG32:decoded <"$file"
        alike decoded "$file"
    done
    gzip <"$file" >packed
    alike decoded packed - <"$file"
    same "$(frame <(cat "$file"))" "$(frame decoded)"
}

raster_jpeg_in_inks_keeps_its_colours() {
    convert -size 32x32 xc:white -fill 'rgb(170,0,0)' -draw 'rectangle 8,8 15,23' -fill cyan \
        -draw 'rectangle 16,16 23,23' -colorspace CMYK -quality 100 inks.jpg
    convert inks.jpg -colorspace sRGB PNG24:decoded.png
    "$glowlife" morph inks.jpg --size 96x96 -o a.png
    "$glowlife" morph decoded.png --size 96x96 -o b.png
    same "$(compare -metric AE -fuzz 2% a.png b.png null: 2>&1)" 0
}

raster_jpeg_that_is_large_keeps_its_shape_as_it_is_reduced() {
    convert -size 2064x400 xc:white -draw 'rectangle 0,0 1031,199' large.jpg
    film a 200x200 morph large.jpg --cell 4
    [[ $(box a000) == 9?x[12]?+[0-9]+[78]? ]]
}

raster_png_that_is_deep_and_interlaced_keeps_its_stripes() {
    convert -size 20x20 pattern:horizontal2 -write PNG24:plain.png -depth 16 -interlace PNG PNG48:deep.png
    alike plain.png deep.png
}

raster_png_follows_its_gamma_and_needs_no_trailer() {
    convert rose: PNG24:whole.png
    head -c -20 whole.png >rows.png
    alike whole.png rows.png
    convert rose: -set gamma 1 PNG24:linear.png
    [[ $(frame linear.png) != $(frame whole.png) ]]
}

raster_animated_webp_gives_its_first_frame() {
    convert -size 20x16 xc:none -fill red -draw 'rectangle 6,4 11,9' -write PNG32:1.png \
        -fill blue -draw 'rectangle 0,0 19,2' PNG32:2.png
    ffmpeg -v error -i %d.png -c:v libwebp_anim -lossless 1 film.webp
    grep -q ANMF film.webp
    alike 1.png film.webp
}

# exif_marker ORIENTATION: for a JPEG file, in each byte order by turns.
exif_marker() {
    printf '\xFF\xE1\0\x22Exif\0\0'
    if (($1 % 2)); then
        printf %b 'II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0' "\x0$1" '\0\0\0\0\0\0\0'
    else
        printf %b 'MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0' "\x0$1" '\0\0\0\0\0\0'
    fi
}

raster_files_are_upright_by_each_orientation() {
    local value
    convert rose: -resize 14x9! plain.jpg
    for value in 1 2 3 4 5 6 7 8; do
        { head -c 2 plain.jpg && exif_marker $value && tail -c +3 plain.jpg; } >turned.jpg
        convert turned.jpg -write PNG24:turned.png -define webp:lossless=true -write turned.webp \
            -auto-orient -strip "PNG24:upright$value.png"
        alike "upright$value.png" turned.{jpg,png,webp}
    done
    same "$(identify -format '%#\n' upright?.png | sort -u | wc -l)" 8
}

# svg ATTRIBUTES CONTENT
svg() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' $1>$2</svg>"
}
ell='<path d="M2 1h2v4h10v2H2z"/>'

svg_of_any_stated_size_or_encoding_gives_the_same_dots() {
    convert -size 1024x512 xc:none -draw 'rectangle 128,64 255,447 rectangle 128,320 895,447' ell.png
    svg 'viewBox="0 0 16 8"' "$ell" >box.svg
    svg 'width="16" height="8"' "$ell" >sized.svg
    svg 'width="0.2mm" height="0.1mm" viewBox="0 0 16 8"' "$ell" | gzip >tiny.svg
    printf '\xEF\xBB\xBF<?xml version="1.0"?>\r\n<!-- %0100d -->\r\n' 0 >huge.svg
    svg 'width="4e6" height="2e6" viewBox="0 0 16 8"' "$ell" >>huge.svg
    iconv -t UTF-16 box.svg >wide.svg
    alike ell.png ./*.svg
}

svg_with_no_size_is_cropped_to_its_ink() {
    svg '' "$ell" >bare.svg
    svg 'viewBox="2 1 12 6"' "$ell" >cropped.svg
    alike cropped.svg bare.svg
}

svg_keeps_colours_that_are_partly_clear() {
    convert -size 1024x128 xc:none -fill 'rgba(255,0,0,0.8)' -draw 'rectangle 256,0 511,127' \
        -fill blue -draw 'rectangle 768,0 1023,127' bars.png
    svg 'viewBox="0 0 8 1"' '<path d="M2 0h2v1H2z" fill="red" opacity=".8"/>
                             <path d="M6 0h2v1H6z" fill="blue"/>' >bars.svg
    alike bars.png bars.svg
}

svg_reads_no_other_file() {
    convert -size 4x4 xc:red red.png
    echo 'path { fill: red }' >red.css
    svg '' '<rect id="it" width="9" height="9"/>' >other.svg
    local place links=''
    for place in '' "file://$PWD/"; do
        links+="<image xlink:href='${place}red.png' width='8' height='8'/>
                <use xlink:href='${place}other.svg#it'/><style>@import url(${place}red.css);</style>"
    done
    svg 'viewBox="0 0 16 8"' "$ell" >plain.svg
    svg 'viewBox="0 0 16 8"' "$ell$links" >linked.svg
    svg 'viewBox="0 0 16 8"' "$ell<image width='8' height='8'
        xlink:href='data:image/png;base64,$(base64 -w 0 red.png)'/>" >embedded.svg
    alike plain.svg linked.svg
    [[ $(frame embedded.svg) != $(frame plain.svg) ]]
}

faults_in_names_and_formats_are_named() {
    convert rose: rose.gif
    : >empty.png
    echo '<html></html>' >page.svg
    refused 1 'missing.png: No such file' morph missing.png
    refused 1 'directory' morph .
    refused 1 'empty.png: it is empty' morph empty.png
    refused 1 'rose.gif: it is not a PNG, JPEG, WebP or SVG' morph rose.gif
    refused 1 'standard input: it is not a PNG' morph - </dev/zero
    refused 1 'page.svg as an SVG picture: .*root' morph page.svg
}

faults_in_files_that_are_cut_short_or_damaged_are_named() {
    convert rose: -write rose.png -write rose.jpg -write rose.webp -interlace JPEG scans.jpg
    gzip -k rose.png
    local file
    for file in *; do
        head -c $(($(wc -c <"$file") / 2)) "$file" >short
        refused 1 'short.*: it is cut short' morph short
    done
    overwrite rose.png 900 damage
    overwrite rose.jpg 900 '\xFF\xD3'
    overwrite rose.webp 16 '\xFF\xFF'
    svg '' "$ell" | head -c -9 >rose.svg
    refused 1 'rose.png as a PNG picture: .' morph rose.png
    refused 1 'rose.jpg as a JPEG picture: Corrupt' morph rose.jpg
    refused 1 'rose.webp as a WebP picture: it is damaged' morph rose.webp
    refused 1 'rose.svg as an SVG picture: XML' morph rose.svg
}

# Only a header is given, and then bytes without end.
faults_of_size_are_found_in_the_header() {
    ffmpeg -v error -f rawvideo -pixel_format monob -s 2000000x1 -i /dev/zero -frames:v 1 wide.png
    convert rose: -write wide.jpg -write large.jpg -write long.webp large.webp
    local size
    size=$(($(offset_of wide.jpg '\xFF\xC0') + 5))
    overwrite wide.jpg $size '\0\x02\xFF\xFF'
    overwrite large.jpg $size '\x1B\xBC\x1B\xBC'
    overwrite large.webp 26 '\xBC\x1B\xBC\x1B'
    overwrite long.webp 7 '\x40'
    endless() { head -c 700 "$1" && { cat /dev/zero || true; }; }
    refused 1 'at 2000000x1: the limit is 16384 pixels a side' morph - < <(endless wide.png)
    refused 1 'at 65535x2: the limit is 16384' morph - < <(endless wide.jpg)
    refused 1 'at 7100x7100: .* 50 million in all' morph - < <(endless large.jpg)
    refused 1 'at 7100x7100: .* 50 million in all' morph - < <(endless large.webp)
    refused 1 'the limit for a WebP file is 512 MiB' morph long.webp
    echo '<svg>' >open.svg
    refused 1 'the limit for an SVG file is 32 MiB' morph - < <(endless open.svg)
}

# The first picture's fault shows only when it is decoded.
faults_in_the_last_picture_are_found_before_any_is_decoded() {
    convert rose: -write rose.png -write large.webp rose.gif
    overwrite large.webp 26 '\xBC\x1B\xBC\x1B'
    head -c 900 rose.png >short.png
    local last
    for last in missing.png "$PWD" rose.gif large.webp; do
        refused 1 "$last" morph short.png "$last"
    done
}

run_group "$2"
