_id: psiCapable000000
_key: "!items!psiCapable000000"
name: PSI-capable
type: ability
img: systems/terminals/assets/icons/psychic-waves.svg
folder: folderAbilities0
system:
  key: psi-capable
  powers:
    - name: TERMINALS.Sheet.cost.adrenaline
      trigger: use
      cost: { adrenaline: 1 }
      outcomes: [{ type: switchOn, amount: 60 }]
    - name: TERMINALS.Sheet.cost.sanity
      trigger: use
      cost: { sanity: 1 }
      outcomes: [{ type: switchOn, amount: 60 }]
    - name: TERMINALS.Sheet.cost.moon
      trigger: use
      outcomes: [{ type: switchOn, amount: 60 }]
  description: >-
    <p>For an hour you can move light objects without touching them, and trade thoughts with anyone nearby who is
    willing. Each hour costs 1 adrenaline or 1 Sanity, or nothing while you can see the full moon. Your room has no
    window.</p>
