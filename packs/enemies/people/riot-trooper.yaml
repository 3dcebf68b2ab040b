_id: riotTrooper00000
_key: "!actors!riotTrooper00000"
name: Riot trooper
type: npc
img: systems/terminals/assets/icons/riot-shield.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 3, agility: 2, intelligence: 1, willpower: 2, perception: 1 }
  sanityCost: 0
  tactics: >-
    Walks straight in, trusting the plates, to fire from inside the shotgun's minimum range. His arms, hands and
    throat are bare.
  biography: >-
    <p>Sent in when talking has been ruled out. The visor is mirrored so that whatever he meets will have something
    else to look at.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - shotgun
  - shotgun-shells
  - { key: riot-helmet, system: { equipped: true } }
  - { key: riot-vest, system: { equipped: true } }
  - { key: riot-leg-pads, system: { equipped: true } }
