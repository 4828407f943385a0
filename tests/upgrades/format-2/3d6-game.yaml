format: 2
rules: 3d6
title: The 3d6 campaign
house_rules:
  moves: [{name: shout, range: 400, save: 1d20, against: "10", hit: {condition: prone, rounds: 2}}]
  initiative: high
  dodge_unseen: false
  super_success: no_dodge
  hit_chart: printed
  ht_overlap: once
