# Reads what the benchmarks printed, and sets their medians beside the targets.

$1 ~ /_median$/ {
  name = $1
  sub(/_median$/, "", name)
  sub(/\/(iterations|real_time).*/, "", name)
  time[name] = $2 * ($3 == "ms" ? 1e6 : $3 == "us" ? 1e3 : 1)
  for (field = 7; field <= NF; field++) {
    if (split($field, pair, "=") == 2) counter[name, pair[1]] = scaled(pair[2])
  }
}

function scaled(text) {
  return text * (text ~ /u$/ ? 1e-6 : text ~ /m$/ ? 1e-3 : text ~ /k$/ ? 1e3 : text ~ /M$/ ? 1e6 : 1)
}

# A benchmark that failed printed no median, which reads as 0 here.
function verdict(value, is_met) {
  return !(value > 0 && value < 1e9) ? "NOT MEASURED" : is_met ? "" : "MISSED"
}

function under(what, value, target) {
  printf "%-46s %8.2f   under %-6s%s\n", what, value, target, verdict(value, value < target)
}

function at_least(what, value, target) {
  printf "%-46s %8.2f   from  %-6s%s\n", what, value, target, verdict(value, value >= target)
}

function tenfold(work,   usual, large) {
  usual = "whole_run/usual_" work
  large = "whole_run/tenfold_" work
  under("ten times the " work ": time", time[large] / time[usual], 10)
  under("ten times the " work ": peak memory", counter[large, "peak_MiB"] / counter[usual, "peak_MiB"], 10)
  under("ten times the " work ": bytes written", counter[large, "MB_written"] / counter[usual, "MB_written"], 10)
}

END {
  d = time["libtcod_dijkstra"]
  printf "\nD, libtcod's Dijkstra, takes %.1f microseconds.\n", d / 1000
  under("launch, against NetHack's", time["launch/emberdeep"] / time["launch/nethack"], 2)
  under("MiB on floor 12", counter["on_the_last_floor", "MiB"], 14)
  at_least("turns with the bot in one D", d / time["turn_with_bot"], 5)
  under("making a floor, in D", time["generate_and_fill"] / d, 5)
  at_least("sight, times as fast as libtcod's", time["libtcod_sight/symmetric_shadowcast"] / time["sight"], 14.3)
  at_least("distance maps in one D", d / time["distances"], 8.6)
  under("a compact agent step, against an echo", time["agent_request/compact_wait"] / time["echo_by_cat"], 1.5)
  under("the same, with the bot's move", time["agent_request/compact_bot"] / time["echo_by_cat"], 1.5)
  under("bytes for a step in a terminal", counter["bytes_for_a_step", "median"], 400)
  tenfold("turns")
  tenfold("monsters")
  tenfold("content")
}
