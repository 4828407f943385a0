format: 2
rules: narnia
title: The narnia campaign
house_rules:
  moves: [{name: shout, range: 400, save: 1d20, against: "10", hit: {condition: prone, rounds: 2}}]
  defense_ties: attacker
  dodge_pairing: ranked
  natural_20_dodge: one
  armor_ties: armor
  same_round_kill: false
  death_save: 50
  injury_chance: 50
  injury_table:
    - {symptom: a stabbing pain with every breath, diagnosis: cracked ribs}
    - {symptom: "short, shallow, painful breaths", diagnosis: a collapsed lung}
    - {symptom: a wet cough with blood in it, diagnosis: a bruised lung}
    - {symptom: a pounding head and blurred sight, diagnosis: a concussion}
    - {symptom: a pounding head and uneven pupils, diagnosis: a fractured skull}
    - {symptom: ringing ears and no sense of balance, diagnosis: a burst eardrum}
    - {symptom: a swollen face and slurred words, diagnosis: a broken jaw}
    - {symptom: one eye swollen shut, diagnosis: a fractured eye socket}
    - {symptom: an arm that hangs useless, diagnosis: a dislocated shoulder}
    - {symptom: an arm that cannot be raised, diagnosis: a broken collarbone}
    - {symptom: a swollen hand that will not grip, diagnosis: a broken wrist}
    - {symptom: numb fingers that will not close, diagnosis: a severed nerve in the forearm}
    - {symptom: a leg that buckles under any weight, diagnosis: torn knee ligaments}
    - {symptom: a leg that will not bear weight, diagnosis: a broken shin}
    - {symptom: a foot that drags, diagnosis: a torn heel tendon}
    - {symptom: a grinding pain at the hip, diagnosis: a cracked pelvis}
    - {symptom: "a hard, tender belly and cold sweat", diagnosis: a ruptured spleen}
    - {symptom: a deep ache low in the back, diagnosis: a bruised kidney}
    - {symptom: a stiff back and tingling legs, diagnosis: a cracked vertebra}
    - {symptom: grey skin and a racing pulse, diagnosis: shock from loss of blood}
  spray_damage: full
