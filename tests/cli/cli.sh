#!/usr/bin/env bash
# Usage: cli.sh GLOWLIFE GROUP. Runs each function named GROUP_*.
# shellcheck disable=SC2016,SC2317 # RLE has dollar signs; the tests are called by name
source "$(dirname "$0")/../groups.sh"
source "$(dirname "$0")/../fields.sh"
glowlife=$(realpath "$1")
gun=$(realpath "$(dirname "$0")/gun.rle")
stories=$(realpath "$(dirname "$0")/../data/stories")
golly=/usr/share/golly/Patterns
manual=$(realpath "$(dirname "$0")/../../docs/command.md")

gray() { "$glowlife" render "$@" -o - --format gray; }
rgb() { ffmpeg -v error -i "$1" "${@:2}" -fps_mode passthrough -f rawvideo -pix_fmt rgb24 -; }
probe() { ffprobe -v error -show_entries "$2" -of csv=p=0 "$1"; }
field() { "$glowlife" info "${@:2}" --json | fields "$1"; }

# agrees FILE STEPS [ALGORITHM]
agrees() {
    bgolly -a "${3:-QuickLife}" -q -q -m "$2" -o golly.rle "$1" >/dev/null 2>&1
    same "$(field rle "$1" --from "$2")" "$(grep -v '^[#x]' golly.rle | tr -d '\n')"
}

# Fails unless one more round of a loop has the same frames.
comes_round() {
    gray "$@" --loop --generations "$period" >one
    same "$(gray "$@" --loop 2>/dev/null | wc -c)" "$(wc -c <one)"
    gray "$@" --loop --generations $((2 * period)) | cmp - <(cat one one)
}

untouched() { same "$(ls -A) $(cat "$1")" "$1 old"; }

info_agrees_with_bgolly() {
    printf 'x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!\n' >acorn.rle
    sed 's|B3/S23|B36/S23:T23,14|' acorn.rle >torus.rle
    sed 's|B3/S23|B3/S23:P30,19|' acorn.rle >plane.rle
    for file in acorn.rle torus.rle plane.rle "$gun"; do
        for steps in 1 33 700; do
            agrees "$file" "$steps"
        done
    done
}

info_has_every_field() {
    same "$(echo '3o!' | "$glowlife" info - --from 1 --json | jq -c .)" \
        '{"rule":"B3/S23","generation":1,"population":3,"width":1,"height":3,"rle":"o$o$o!"}'
}

info_gives_the_fate_in_words_and_in_json() {
    same "$("$glowlife" info xq4_6frc --fate --from 8 --json | jq -c .fate)" \
        '{"kind":"spaceship","period":4,"dx":0,"dy":2,"at":8}'
    "$glowlife" info "$stories/acorn.rle" --fate | grep -x "fate:       settles at generation 5206, period 2" >/dev/null
}

info_never_restarts() {
    same "$(echo '2o!' | "$glowlife" info - --from 50 --json | jq .population)" 0
}

info_takes_an_apgcode() {
    same "$(field population xq4_153 --from 1000)" 5
}

info_follows_gliders_a_billion_cells_apart() {
    same "$(field width - --from 400 <<<'3o$o$bo$1000000001bo$1000000002bo$1000000000b3o!')" 1000000203
}

# Appends some of the counts from $1 to 8 to `rule`, with some of Hensel's letters if $2 is 1.
add_counts() {
    local letters=('' ce cekain cekainyqjr cekainyqjrtwz cekainyqjr cekain ce '') count i
    for ((count = $1; count <= 8; count++)); do
        ((RANDOM % 5 < 2)) || continue
        rule+=$count
        for ((i = 0; $2 && i < ${#letters[count]}; i++)); do
            ((RANDOM % 2)) || rule+=${letters[count]:i:1}
        done
    done
}

rules_at_random_agree_with_bgolly() {
    local round rule algorithm soup grids=('' ':T' ':P')
    RANDOM=1
    for ((round = 0; round < 48; round++)); do
        rule=B
        add_counts $((1 + round % 5 / 2)) $((round % 2))
        rule+=/S
        add_counts 0 $((round % 2))
        algorithm=QuickLife
        if ((round / 2 % 2)); then
            rule+=/C$((3 + RANDOM % 3 * (RANDOM % 20)))
            algorithm=Generations
        fi
        ((round % 3 == 0)) || rule+=${grids[round % 3]}$((40 + RANDOM % 60)),$((30 + RANDOM % 70))
        soup=$(field rle soup --rule B3/S23:P40,30 --seed "$round")
        printf 'x = 40, y = 30, rule = %s\n%s\n' "$(field rule - --rule "$rule" <<<'o!')" \
            "${soup//\$/$'$\n'}" >soup.rle
        agrees soup.rle $((1 + RANDOM % 90)) "$algorithm"
    done
}

rules_replace_the_patterns_own() {
    same "$(field rule "$gun" --rule 23/36)" B36/S23
    same "$(field rle - --rule B2/S --from 1 <<<'2o!')" '2o2$2o!'
    same "$(field rle - --rule /2/3 --from 1 <<<'2o!')" '2A$2B$2A!'
}

rules_keep_the_bounds_unless_they_name_some() {
    same "$(field rule pulsar --rule B36/S23)" B36/S23:P15,15
    same "$(field rule pulsar --rule B3/S23:T40,30)" B3/S23:T40,30
    same "$(field rule soup --rule /2/3 --size 80x40 --cell 4)" /2/3:P20,10
    same "$(field rle xq4_153 --rule B3/S23:T8,8 --from 32)" "$(field rle xq4_153)"
}

rules_change_what_is_drawn() {
    local view=(r-pentomino --size 60x50 --generations 3 --fps 1)
    gray "${view[@]}" >life
    gray "${view[@]}" --rule 23/3 | cmp life
    gray "${view[@]}" --rule 23/3/4 >dying
    [[ $(cksum <life) != "$(cksum <dying)" ]]
}

rules_that_cannot_run_are_refused() {
    ends 2 "rule" "$glowlife" info toad --rule B39/S23
    ends 2 WireWorld "$glowlife" info toad --rule WireWorld
    ends 1 "pulsar" "$glowlife" info pulsar --rule B3/S23:T5,5
}

usage_list_names_only_what_works() {
    local name
    "$glowlife" list >names
    same "$(sed -n '/^Scenes/,/^$/s/^  //p' names | xargs)" \
        "gliders t-tetromino beacon toad pulsar r-pentomino soup"
    while read -r name _; do
        "$glowlife" render toad --palette "$name" --size 32x32 -o - --format png | cksum
    done < <(sed -n '/^Palettes/,$s/^  //p' names) >sums
    (($(wc -l <sums) > 1))
    same "$(sort -u sums | wc -l)" "$(wc -l <sums)"
}

usage_help_names_every_option_of_the_manual() {
    local option
    "$glowlife" --help >help
    "$glowlife" -h | cmp help
    "$glowlife" render --help | cmp help
    grep -o '^| `--[a-z-]*' "$manual" | cut -c4- >options
    grep -q -- --loop options
    while read -r option; do
        grep -q -- "$option " help
    done <options
    [[ $("$glowlife" --version) =~ ^glowlife\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

framing_loops_one_period_of_an_oscillator_a_ship_and_a_gun() {
    local pair period
    for pair in 15:xp15_4r4z4r4 4:xq4_153 4:xq4_6frc "30:$gun"; do
        period=${pair%%:*}
        comes_round "${pair#*:}" --size 120x90 --fps 5
        same "$(wc -c <one)" $((period * 5 * 120 * 90))
    done
}

framing_loops_by_itself_where_it_can() {
    gray "$gun" --size 120x90 --fps 2 --loop >loop
    gray "$gun" --size 120x90 --fps 2 | cmp loop
}

framing_finds_a_spaceship_and_a_giant_at_any_generation() {
    gray xq4_153 --from 4 --size 64x64 --generations 2 --fps 3 >near
    gray xq4_153 --from 2^62 --size 64x64 --generations 2 --fps 3 | cmp near
    local giant=$golly/HashLife/metapixel-p216-gun.mc.gz
    (($(gray "$giant" --size 100x100 --generations 1 --fps 1 | tr -d '\000-\040' | wc -c) > 2000))
    same "$(gray "$gun" --speed 1e9 --size 20x20 --fps 10 | wc -c)" $((4 * 10 * 400))
}

framing_loops_a_glider_round_a_tube() {
    local period=24
    comes_round xq4_153 --rule B3/S23:T0,6 --size 60x60 --fps 2
    same "$(wc -c <one)" $((period * 2 * 60 * 60))
}

framing_says_when_there_is_no_period() {
    ends 1 "no period" gray - --loop <<<'2o!'
    ends 1 "no period.*period 2.*--from 9$" gray t-tetromino --loop
    ends 1 "no period" gray - --loop <<<'b2o$2o$bo!'
    same "$(gray t-tetromino --loop --from 9 --size 20x20 --fps 1 | wc -c)" 800
}

framing_gives_up_on_a_loop_when_the_pattern_explodes() {
    ends 1 "no period was found" gray - --loop --rule B2/S --view 0,0,40x40 <<<"2o\$3bo\$bo2bo!"
}

framing_by_a_view_fills_the_picture_with_it() {
    local run=(--generations 2 --fps 3 --cell 6)
    gray pulsar "${run[@]}" --size 90x90 >field
    gray pulsar "${run[@]}" --view -7,-7,15x15 | cmp field
    gray "$gun" "${run[@]}" --view 900,900,4x4 | cmp - <(head -c $((6 * 24 * 24)) /dev/zero)
    ends 1 "view is too" gray "$gun" --view $((2 ** 61)),0,$((2 ** 61))x1 >/dev/null
}

# The brightest pixel of each frame of 64 by 48.
peaks() { od -An -v -tu1 -w3072 | awk '{ most = 0; for (i = 1; i <= NF; i++) if ($i > most) most = $i; print most }'; }

stories_of_a_death_show_it_and_hold_the_dark() {
    local story
    for story in 52:late-collision 130:die-hard; do
        gray "$stories/${story#*:}.rle" --size 64x48 2>said | peaks >light
        grep -q "^glowlife: dies at generation ${story%%:*}; showing generations 0 to" said
        same "$(wc -l <said) $(tail -n 25 light | sort -u) $(head -n -60 light | grep -cx 0 || true)" "1 0 0"
    done
}

stories_in_a_gif_morph_back_to_their_start() {
    "$glowlife" render "$stories/late-collision.rle" --size 64x48 --look classic -o a.gif 2>/dev/null
    ffmpeg -v error -i a.gif -r 25 -f rawvideo -pix_fmt gray - | peaks >light
    (($(head -n 1 light) > 150 && $(tail -n 30 light | head -n 1) < 30 && $(tail -n 1 light) > 150))
}

# Twice the length is the same round twice.
loops_once() { # PERIOD PATTERN
    local run=("$2" --size 96x64 --fps 2) seconds
    rgba "${run[@]}" >one 2>said
    grep -Eq "period $1[,;].* looping" said
    read -r first last seconds < <(sed -E 's/.*generations ([0-9]+) to ([0-9]+) in ([0-9.]+) .*/\1 \2 \3/' said)
    same $((last - first)) "$1"
    rgba "${run[@]}" --duration "$(jq -n "2 * $seconds")" 2>/dev/null | cmp - <(cat one one)
    (($(split -b $((4 * 96 * 64)) --filter cksum one | sort -u | wc -l) > 3))
}

stories_loop_once_whatever_the_period() {
    loops_once 210 "$stories/period-210.rle"
    loops_once 96 cordership
    loops_once 120 simkin-gun
    loops_once 20 space-rake
}

long_loops_of_a_puffer_are_found_from_any_start() {
    local puffer=$golly/Life/Puffers/puffer-2c5.rle
    loops_once 10150 "$puffer"
    "$glowlife" render "$puffer" --loop --from 2024 --size 64x64 --generations 1 -o a.gray
}

stories_last_as_long_as_is_asked() {
    local name frame=$((32 * 24))
    for name in toad acorn persian-rug soup; do
        same "$(gray $name --size 32x24 --duration 2.4 2>/dev/null | wc -c)" $((60 * frame))
    done
    gray toad --size 32x24 --generations 6 --speed 3 >run
    gray toad --size 32x24 --duration 2 --speed 3 2>/dev/null | cmp - run
    gray toad --size 32x24 --duration 2 --generations 6 2>/dev/null | cmp - run
    "$glowlife" render diehard --size 32x24 --duration 7 -o a.gif 2>/dev/null
    same "$(probe a.gif format=duration)" 7.000000
    ends 2 "at most two" gray toad --duration 2 --speed 3 --generations 6
    ends 2 "duration needs" gray toad --duration 0
}

stories_give_way_to_a_view_a_cell_and_a_speed() {
    gray diehard --view 900,900,4x4 --cell 4 2>/dev/null | tr -d '\000' | cmp - /dev/null
    gray xs4_33 --cell 7 --size 70x70 --generations 1 | cmp - <(gray xs4_33 --cell 7 --size 70x70 2>/dev/null)
    gray diehard --speed 20 --size 20x20 --fps 1 2>said | wc -c >bytes
    same "$(<bytes) $(grep -c "0 to 153 in 8 seconds" said)" "3200 1"
}

stories_keep_a_quick_speed_and_say_looping_only_of_whole_rounds() {
    local run=(--size 32x24 --format gray -o a)
    ends 0 "looping generations 0 to 81 in 0.84 " "$glowlife" render pulsar --speed 100 "${run[@]}"
    ends 0 "showing generations" "$glowlife" render "$gun" --speed 4 --duration 5 "${run[@]}"
    ends 0 "0 to 6213 " "$glowlife" render acorn --speed 1001 "${run[@]}"
    ends 0 "nothing will seem to move" "$glowlife" render xp2_7 --speed 2000 "${run[@]}"
}

stories_of_a_puffer_leave_a_view_still_and_keep_its_engine_in_a_small_picture() {
    gray space-rake --view 0,0,32x24 --size 64x48 --fps 1 2>said | peaks >light
    gray space-rake --cell 2 --size 64x48 --fps 1 2>/dev/null | peaks >>light
    ! grep -q riding said || false
    (($(head -n 1 light) > 200 && $(tail -n 20 light | sort -n | sed -n 1p) > 200))
}

stories_choose_a_size_that_glows_and_turn_for_an_upright_one() {
    "$glowlife" render "$golly/Life/Guns/period-52-glider-gun.rle" --duration 0.1 -o a.gif 2>/dev/null
    (($(probe a.gif stream=width) >= 4 * 120))
    gray "$gun" --size 54x96 --fps 0.1 2>said >turned
    grep -q "turned" said
    (($(convert -size 54x96 -depth 8 'gray:turned[0]' -trim -format %h info:) > 64))
}

stories_warn_of_cut_edges_and_of_a_picture_that_stands_still() {
    ends 0 "749x338 cells do not fit" "$glowlife" render "$golly/Life/Breeders/breeder.lif" \
        --cell 16 --size 200x200 -o a.png
    ends 0 "nothing will seem to move" "$glowlife" render xp2_7 --speed 50 -o a.gif
    ends 0 "periods of 3" "$glowlife" render pulsar --speed 12 --fps 2 --generations 24 --cell 2 -o a.gray
    "$glowlife" render soup --speed 50 --generations 4 --cell 7 --size 100x100 -o a.gray 2>said
    [[ ! -s said ]]
}

stories_advise_a_start_that_does_loop() {
    local from
    ends 1 "try --from" gray - --loop <<<'b2o$2o$bo!'
    from=$(grep -o '[0-9]*$' "$scratch/errors")
    ends 0 "looping" "$glowlife" render - --loop --from "$from" --size 64x64 -o a.gray <<<'b2o$2o$bo!'
}

stories_show_progress_while_they_are_planned() {
    script -qec "$(printf %q "$glowlife") render acorn --duration 0.1 --size 16x16 -o a.gray" /dev/null </dev/null >shown
    grep -q "Searching, at generation [1-9]" shown
}

stories_of_the_gallery_give_way_to_a_file_of_the_same_name() {
    same "$(field population acorn)" 7
    echo '3o!' >acorn
    same "$(field population acorn)" 3
    "$glowlife" list | grep "^  gosper-gun  *Gosper glider gun (Bill Gosper, 1970)" >/dev/null
}

formats_a_gif_for_posting_is_small_and_near_the_exact_one() {
    "$glowlife" render pulsar -o small.gif --fps 5 --look classic
    "$glowlife" render pulsar -o exact.gif --fps 5 --cell 18 --look classic
    (($(wc -c <small.gif) * 3 < $(wc -c <exact.gif) * 2))
    ffmpeg -v error -i small.gif -i exact.gif -f rawvideo -pix_fmt rgb24 -fps_mode passthrough \
        -lavfi '[0]format=gbrp[a];[1]format=gbrp[b];[a][b]blend=all_mode=difference' errors
    same "$(wc -c <errors)" "$(rgb exact.gif | wc -c)"
    same "$(tr -d '\000-\012' <errors | wc -c)" 0
}

rgba() { "$glowlife" render "$@" -o - --format rgba; }

# How many of six hues stand out in a part of a picture.
hues() { # FILE GEOMETRY
    convert "$1" -crop "$2" -depth 8 rgb:- | od -An -v -w3 -tu1 | awk '
        { high = $1 > $2 ? $1 : $2; high = high > $3 ? high : $3
          low = $1 < $2 ? $1 : $2; low = low < $3 ? low : $3 }
        high - low > 100 { seen[($1 > $2) ($2 > $3) ($3 > $1)]++ }
        END { for (hue in seen) count += seen[hue] > 20; print count + 0 }'
}

looks_are_radiant_unless_a_released_palette_or_gray_is_named() {
    local run=(toad --size 48x48 --generations 1 --fps 3)
    rgba "${run[@]}" >radiant
    rgba "${run[@]}" --palette aurora >classic
    ! cmp -s radiant classic || false
    rgba "${run[@]}" --look Radiant --palette prism | cmp - radiant
    rgba "${run[@]}" --look classic | cmp - classic
    gray "${run[@]}" >light
    "$glowlife" render "${run[@]}" --palette neon -o named.gray
    cmp light named.gray
    {
        cksum <light && cksum <classic && cksum <radiant
        gray "${run[@]}" --look radiant | cksum
        rgba "${run[@]}" --palette aurora --look radiant | cksum
        rgba "${run[@]}" --palette prism --look classic | cksum
    } >sums
    same "$(sort -u sums | wc -l)" 6
    ends 2 "radiant or classic, not 'neon'" rgba toad --look neon
    rgba toad --size 48x48 --loop >loop
    rgba toad --size 48x48 --lo | cmp - loop
}

looks_take_a_list_of_colours_as_people_type_it() {
    local list run=(pulsar --size 120x120)
    "$glowlife" render "${run[@]}" --palette '#ff0000,#0000ff' -o two.png
    same "$(convert two.png -format '%[fx:maxima.r > 0.9 && maxima.b > 0.9 && mean.g < mean.r / 4]' info:)" 1
    for list in '#F00, #00F' 'ff0000 0000FF' ' #f00;#00f, '; do
        "$glowlife" render "${run[@]}" --palette "$list" -o - --format png | cmp - two.png
    done
    "$glowlife" render "${run[@]}" --palette '#f00,#00f' --look classic -o classic.png
    same "$(convert classic.png -format '%[fx:maxima.r > 0.9] %[fx:maxima.g] %[fx:maxima.b]' info:)" "1 0 1"
    ends 2 "'#ff008' is not a colour" rgba toad --palette '#ff008,#0ff'
    ends 2 "'cyan' is not a colour" rgba toad --palette '#ff0080,cyan'
    ends 2 "too dark" rgba toad --palette '#000,#0ff'
    ends 2 "at most 12" rgba toad --palette "$(printf '#f08,%.0s' {1..13})"
    ends 2 "no palette is called ''" rgba toad --palette ''
}

looks_have_the_same_bytes_on_any_number_of_threads() {
    local view run=(soup --size 700x400 --generations 2 --fps 2)
    for view in -70,-40,93x53 -140,-80,280x160; do
        rgba "${run[@]}" --view $view --threads 1 >one
        rgba "${run[@]}" --view $view --threads 3 | cmp - one
    done
}

looks_close_a_loop_in_colour() {
    local source period
    while read -r period source; do
        # shellcheck disable=SC2086 # a pattern and its options
        set -- $source --size 96x64 --fps 2 --loop
        rgba "$@" >one
        rgba "$@" --generations $((3 * period)) | cmp - <(cat one one one)
    done <<<"30 $gun
3 pulsar
4 xq4_153
4 xq4_6frc --rule LifeHistory"
}

looks_give_a_gun_a_small_gif_with_a_stream_of_many_colours() {
    "$glowlife" render "$gun" -o gun.gif
    (($(wc -c <gun.gif) < 2500000))
    # From the last frame to the first is a step like the others.
    ffmpeg -v error -stream_loop 1 -i gun.gif -vf 'format=gbrp,tblend=all_mode=difference,
        format=yuv444p,signalstats,metadata=print:key=lavfi.signalstats.YAVG:file=steps' -f null -
    sed -n 's/.*YAVG=//p' steps | awk -v seam="$(identify gun.gif | wc -l)" '
        NR < seam && $1 > most { most = $1 }
        NR == seam { found = $1 }
        END { exit !(found > 0 && found <= most) }'
    "$glowlife" render "$gun" --loop --view 0,0,50x50 --cell 6 -o stream.png
    (($(hues stream.png 300x240+0+60) >= 3))
}

looks_reach_a_later_generation_in_the_same_colours() {
    local source frame=$((4 * 120 * 80))
    for source in soup "$gun"; do
        set -- "$source" --size 120x80 --cell 4 --view -15,-10,30x20
        rgba "$@" --generations 41 --speed 20 --fps 1 | tail -c $frame >played
        rgba "$@" --from 40 --generations 1 --fps 1 | cmp - played
    done
    "$glowlife" render soup --size 640x360 --cell 4 --from 5000 -o ash.png
    same "$(hues ash.png 640x360)" 6
}

looks_show_the_envelope_of_lifehistory() {
    lit() { # FILE X Y OPTION...: whether a cell is clearly brighter than the ground
        "$glowlife" render "$1" --view "$2,$3,1x1" --cell 15 "${@:4}" -o cell.png
        convert cell.png -format '%[fx:p{7,7}.r + p{7,7}.g + p{7,7}.b > 0.25]' info:
    }
    printf '#CXRLE Pos=0,0\nx = 30, y = 3, rule = LifeHistory\n.A26.B$2.A$3A!\n' >marked.rle
    same "$(lit marked.rle 28 0) $(lit marked.rle 27 0)" "1 0"
    same "$(lit marked.rle 20 21 --from 2000) $(lit marked.rle 20 30 --from 2000)" "1 0"
    same "$(lit marked.rle 28 0 --rule Life) $(lit marked.rle 20 21 --from 2000 --rule Life)" "0 0"
}

looks_keep_the_colours_of_a_picture() {
    convert -size 100x100 xc:none -fill red -draw 'rectangle 5,5 45,45' \
        -fill lime -draw 'rectangle 55,5 95,45' -fill blue -draw 'rectangle 5,55 45,95' \
        -fill yellow -draw 'rectangle 55,55 95,95' squares.png
    "$glowlife" morph squares.png --size 200x200 -o dots.png
    same "$(convert dots.png -scale 2x2 -channel RGB -threshold 20% -depth 8 rgb:- | od -An -tx1 | tr -d ' ')" \
        ff000000ff000000ffffff00
    # A drawing with no colour of its own takes the theme's.
    convert -size 100x20 xc:white -draw 'rectangle 2,6 98,14' bar.png
    "$glowlife" morph bar.png --size 400x100 -o dots.png
    (($(hues dots.png 400x100) >= 4))
}

frames_number_generations_times_fps_over_speed() {
    same "$(gray toad --size 48x32 --generations 6 --fps 30 --speed 4 | wc -c)" $((45 * 48 * 32))
}

frames_land_on_generations() {
    local view=(r-pentomino --size 240x200 --cell 8 --fps 7)
    gray "${view[@]}" --generations 4 >run
    gray "${view[@]}" --generations 1 --from 3 >last
    cmp last <(tail -c $((7 * 240 * 200)) run)
}

frames_are_the_same_on_any_threads() {
    local soup=(soup --size 803x601 --cell 8 --generations 2 --fps 5)
    gray "${soup[@]}" --threads 1 >one
    gray "${soup[@]}" --threads 5 | cmp one
}

formats_a_radiant_png_loses_nothing_and_a_gif_little() {
    local view=(pulsar --size 151x133 --generations 2 --fps 5)
    rgba "${view[@]}" >frames
    "$glowlife" render "${view[@]}" -o a.png
    convert a.png -depth 8 rgba:- | cmp - <(head -c $((4 * 151 * 133)) frames)
    "$glowlife" render "${view[@]}" -o a.gif
    ffmpeg -i a.gif -f rawvideo -pix_fmt rgba -s 151x133 -r 5 -i frames \
        -lavfi '[0]format=gbrp[a];[1]format=gbrp[b];[a][b]psnr' -f null - 2>psnr
    grep -E 'average:3[3-9]|average:4' psnr >/dev/null
}

formats_a_classic_gif_and_png_lose_nothing() {
    local view=(pulsar --size 151x133 --generations 2 --fps 5 --look classic)
    "$glowlife" render "${view[@]}" -o a.gif
    "$glowlife" render "${view[@]}" -o a.png --from 1
    rgb a.png >png
    cmp png <(rgb a.gif -vf 'select=eq(n\,5)')
    grep -q NETSCAPE2.0 a.gif
}

formats_rgba_has_the_colours_of_a_gif() {
    local view=(soup --size 151x133 --generations 2 --fps 5 --palette candy)
    "$glowlife" render "${view[@]}" -o a.gif
    "$glowlife" render "${view[@]}" -o a.rgba
    same "$(wc -c <a.rgba)" $((10 * 151 * 133 * 4))
    ffmpeg -v error -i a.gif -fps_mode passthrough -f rawvideo -pix_fmt rgba - | cmp a.rgba
}

formats_gif_lasts_as_long_at_any_fps() {
    for fps in 7 30 60 144; do
        "$glowlife" render toad --size 48x32 --generations 3 --fps "$fps" -o a.gif
        same "$(probe a.gif packet=duration | awk '$1 >= 2 { sum += $1 } END { print sum }')" 300
    done
}

formats_video_takes_odd_sizes_and_odd_names() {
    "$glowlife" render toad --size 97x65 --generations 1 --fps 10 -o 'a:$(b) c.mp4'
    "$glowlife" render toad --size 97x65 --generations 1 --fps 10 -o a.webm
    same "$(probe './a:$(b) c.mp4' stream=width,height,color_space,nb_frames)" 98,66,bt709,10
    same "$(rgb a.webm | wc -c)" $((97 * 65 * 3 * 10))
}

failures_of_usage_give_2() {
    ends 2 "unknown option" "$glowlife" render toad --colour
    ends 2 "size needs" "$glowlife" render toad -o a.gif --size 10
    ends 2 "fps needs" "$glowlife" render toad -o a.gif --fps nan
    ends 2 "no palette" "$glowlife" render toad -o a.gif --palette none
    ends 2 format "$glowlife" render toad -o a.txt
    ends 2 "does not take" "$glowlife" info toad --fullscreen
}

failures_of_input_give_1() {
    ends 1 "No such file" "$glowlife" info missing.rle
    ends 1 WireWorld "$glowlife" info - <<<$'x = 1, y = 1, rule = WireWorld\nA!'
    ends 1 "too large" "$glowlife" info - <<<'9000000000o!'
}

failures_of_growth_name_the_generation() {
    # It flies at the speed of light.
    ends 1 "at generation [1-9].*too wide" "$glowlife" info - --rule B2/S --from 2^62 <<<'b2o$o2bo!'
}

failures_of_size_name_their_true_cause() {
    ends 1 "soup can be at most 16384" "$glowlife" info soup --rule B3/S23:P20000,2
    # The sanitizers cannot start under a limit on memory.
    if ! grep -q __asan_init "$glowlife"; then
        printf 'o31b%.0s' {1..300000} >row.rle
        (
            ulimit -v 100000
            ends 1 "out of memory" "$glowlife" render row.rle -o a.png --threads 1
            ends 1 "out of memory" "$glowlife" render toad -o a.png --threads 1 --size 8000x8000
        )
    fi
}

failures_show_no_character_that_drives_a_terminal() {
    local bad
    for bad in $'\033' $'\xc2\x9b' $'\x9b' $'\xe2\x80\xae' $'\xe2\x81\xa6'; do
        ends 1 "é?b.rle: " "$glowlife" info "é${bad}b.rle"
        ends 1 "é?b.png" "$glowlife" morph "é${bad}b.png" -o a.png
        ends 2 "'é?b'" "$glowlife" render toad --palette "é${bad}b"
    done
}

failures_of_a_reader_that_stops_early_are_silent_for_text() {
    local status=0
    (
        trap '' PIPE
        exec "$glowlife" info soup --size 2000x2000 --cell 2 2>errors
    ) > >(head -c 1 >/dev/null) || status=$?
    same "$status $(wc -c <errors)" "141 0"
    ends 1 "No space" "$glowlife" info toad >/dev/full
}

failures_of_a_full_disk_keep_the_old_file() {
    for file in a.gif a.png a.webp a.apng a.mp4 a.webm a.gray; do
        echo old >"$file"
        (
            ulimit -f 1
            ends 1 "too large\|size limit" "$glowlife" render soup --size 320x200 --generations 1 --fps 4 \
                -o "$file"
        )
        untouched "$file"
        rm "$file"
    done
    ends 1 "No space" "$glowlife" render toad --format gif -o /dev/full
}

failures_name_a_missing_ffmpeg() {
    echo old >a.mp4
    ends 1 "ffmpeg was not found" env PATH="$PWD" "$glowlife" render toad -o a.mp4
    untouched a.mp4
}

failures_name_a_closed_pipe() {
    ends 1 "Broken pipe" gray soup --generations 100 > >(head -c 1 >/dev/null)
}

failures_by_ctrl_c_end_a_far_run_that_shows_progress() {
    local run
    for run in 'info' 'render -o a.png'; do
        ctrl_c_at 'at generation [1-9]' \
            "$(printf %q "$glowlife") $run soup --rule B34/S34:T500,500 --from 2^62"
    done
    same "$(ls -A)" $'keys\nshown'
}

failures_by_ctrl_c_leave_nothing() {
    for file in a.gif a.mp4; do
        echo old >"$file"
        "$glowlife" render soup --generations 100000 -o "$file" 2>"$scratch/errors" &
        local job=$! status=0
        until compgen -G '.glowlife-*' >/dev/null; do
            kill -0 "$job"
            sleep 0.02
        done
        kill -INT "$job"
        wait "$job" || status=$?
        same "$status" 130
        grep -q interrupted "$scratch/errors"
        untouched "$file"
        rm "$file"
    done
}

run_group "$2"
