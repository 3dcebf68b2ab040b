_id: ar2Magazine00000
_key: "!items!ar2Magazine00000"
name: AR2 magazine
type: ammunition
img: systems/terminals/assets/icons/heavy-bullets.svg
folder: folderAmmunition
system:
  key: ar2-magazine
  rounds: { max: 14 }
  description: >-
    <p>Long match-grade rounds for the Sniper. It looks as if it should fit the Assault rifle, and people have died
    finding out.</p> <p><strong>House ruling.</strong> The draft allows 13 to 14 rounds, and we chose the most.</p>
