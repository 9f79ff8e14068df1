#!/usr/bin/env bash
# Usage: pictures.sh GLOWLIFE GROUP. Runs each function named GROUP_*.
# shellcheck disable=SC2016,SC2317 # RLE has dollar signs; the tests are called by name
source "$(dirname "$0")/support.sh"

glider() {
    printf 'P1 7 7 0000000 0000000 0001000 0000100 0011100 0000000 0000000\n' | convert pbm:- "$@"
}

pictures_of_every_colour_type_and_ground_give_the_same_dots() {
    glider light.png
    glider -negate dark.png
    glider PNG24:rgb.png
    glider PNG48:deep.png
    glider -interlace PNG PNG8:palette.png
    glider -define png:color-type=0 -define png:bit-depth=16 gray.png
    glider +level-colors navy,orange PNG24:coloured.png
    glider +level-colors gray60,gray70 PNG24:faint.png
    glider -transparent white PNG32:black-on-clear.png
    glider -negate -transparent black PNG64:white-on-clear.png
    glider -transparent white PNG8:clear-palette.png
    glider -transparent white -define png:color-type=4 gray-alpha.png
    cells b 72x72 8 3 'bo$2bo$3o!'
    local file
    for file in *.png; do
        film a 72x72 morph "$file" --cell 8
        cmp a000 b000 || { echo "$file" && false; }
    done
    film a 72x72 morph - --cell 8 <light.png
    cmp a000 b000
}

pictures_keep_their_shapes_at_any_sizes() {
    convert -size 1500x500 xc:white -draw 'rectangle 300,100 1200,400' wide.png
    convert -size 90x180 xc:black -fill white -draw 'rectangle 30,30 59,149' tall.png
    film a 200x200 morph wide.png tall.png
    [[ $(box a000) == 11?x[34]?+* && $(box a020) == 3?x12?+* ]]
    differ a000 a015
    differ a015 a020
    film a 200x200 morph tall.png --invert
    (($(light a000 10x10+95+95) == 0 && $(light a000 10x10+60+20) > 100))
}

pictures_that_are_photographs_keep_their_tones() {
    convert -size 300x300 gradient:black-white -rotate -90 ramp.png
    film a 400x400 morph ramp.png
    local x last=0
    for x in 60 120 180 240 300; do
        (($(light a000 "40x200+$x+100") > last + 10))
        last=$(light a000 "40x200+$x+100")
    done
    film b 400x400 morph ramp.png --palette ink
    (($(light b000 40x200+60+100) > 2 * $(light b000 40x200+300+100)))
}

pictures_that_are_photographs_are_thinned_so_that_life_goes_on_inside() {
    convert -size 300x300 gradient:black-white ramp.png
    film a 200x200 morph ramp.png --then-life --generations 4 --speed 2
    (($(light a030 80x40+60+120) > 20))
}

pictures_on_transparency_lose_no_part() {
    local last corner
    for last in yellow white; do
        convert -size 9x9 xc:none -fill red -draw 'rectangle 1,1 3,3' -fill green \
            -draw 'rectangle 5,1 7,3' -fill blue -draw 'rectangle 1,5 3,7' -fill $last \
            -draw 'rectangle 5,5 7,7' squares.png
        film a 80x80 morph squares.png --cell 8
        for corner in +12+12 +44+12 +12+44 +44+44; do
            (($(light a000 24x24$corner) > 20))
        done
    done
}

pictures_on_transparency_have_holes_of_white_but_not_of_colours() {
    convert -size 9x9 xc:none -draw 'rectangle 1,1 7,7' -fill white -draw 'rectangle 2,2 4,4' \
        -fill yellow -draw 'rectangle 5,5 6,6' holed.png
    film a 80x80 morph holed.png --cell 8
    (($(light a000 8x8+28+28) == 0 && $(light a000 8x8+48+48) > 20))
}

pictures_that_one_colour_fills_show_what_is_cut_out() {
    glider -negate -transparent white badge.png
    film a 72x72 morph badge.png --cell 8
    glider -negate light.png
    film b 72x72 morph light.png --cell 8 --invert
    cmp a000 b000
}

pictures_that_are_missing_or_blank_are_refused() {
    convert -size 9x9 xc:white blank.png
    refused 2 'needs pictures' morph
    refused 1 'blank' morph blank.png
}

run_group "$2"
