_id: sublevelNine0002
_key: "!scenes!sublevelNine0002"
name: Sublevel Nine
navigation: true
width: 3000
height: 2100
padding: 0
background: { src: systems/terminals/assets/maps/sublevel-nine.svg }
backgroundColor: "#0d1312"
thumb: systems/terminals/assets/maps/sublevel-nine.svg
initial: { x: 800, y: 600, scale: 0.7 }
grid: { type: 1, size: 100, distance: 5, units: ft, alpha: 0.12 }
tokenVision: true
environment: { darknessLevel: 1, globalLight: { enabled: false } }
# Everything below is measured in squares from the top left corner.
tokens:
  - { actor: agent, at: [5, 5], rotation: 270 }
  - { actor: archivist, at: [5, 6], rotation: 270 }
  - { actor: scientist, at: [3, 4], rotation: 270 }
  - { actor: test-subject, at: [4, 3], rotation: 270 }
  - { actor: anomalous-entity, at: [3, 7], rotation: 270 }
  - { actor: security-guard, at: [9, 5], rotation: 90 }
  - { actor: security-sergeant, at: [18, 10], rotation: 90, hidden: true }
  - { actor: security-guard, at: [16, 11], rotation: 90, hidden: true, name: Canteen guard }
  - actor: the-understudy
    at: [25, 9]
    rotation: 90
    hidden: true
    delta:
      {
        system:
          { disguise: { name: Marlowe, picture: systems/terminals/assets/icons/monkey-wrench.svg, side: neutral } },
      }
  - { actor: drowned-worker, at: [21, 18], rotation: 270, hidden: true, name: Drowned worker 1 }
  - { actor: drowned-worker, at: [20, 17], rotation: 270, hidden: true, name: Drowned worker 2 }
  - { actor: drowned-worker, at: [21, 19], rotation: 270, hidden: true, name: Drowned worker 3 }
  - { actor: drowned-worker, at: [20, 18], rotation: 270, hidden: true, name: Drowned worker 4 }
  - { actor: drowned-worker, at: [19, 17], rotation: 270, hidden: true, name: Drowned worker 5 }
  - { actor: drowned-worker, at: [19, 19], rotation: 270, hidden: true, name: Drowned worker 6 }
  - { actor: equipment-locker, at: [4, 10] }
  - { actor: medicine-cabinet, at: [12, 4] }
  - { actor: tool-bag, at: [6, 17] }
walls:
  - path: [3, 5, 3, 2, 11, 2, 11, 5]
  - path: [11, 6, 11, 9, 6, 9]
  - path: [5, 9, 3, 9, 3, 6]
  - path: [3, 4, 1, 4, 1, 7, 3, 7]
  - path: [3, 9, 3, 11, 8, 11, 8, 9]
  - path: [11, 5, 14, 5]
  - path: [15, 5, 19, 5]
  - path: [20, 5, 23, 5]
  - path: [12, 5, 12, 1, 29, 1, 29, 14, 25, 14]
  - path: [17, 1, 17, 5]
  - path: [23, 1, 23, 5]
  - path: [23, 6, 23, 14]
  - path: [11, 7, 12, 7]
  - path: [13, 7, 19, 7]
  - path: [20, 7, 23, 7]
  - path: [11, 9, 11, 13, 21, 13, 21, 7]
  - path: [26, 1, 26, 2]
  - path: [26, 3, 26, 5]
  - path: [26, 6, 26, 8]
  - path: [26, 9, 26, 11]
  - path: [26, 12, 26, 14]
  - path: [26, 4, 29, 4]
  - path: [26, 7, 29, 7]
  - path: [26, 10, 29, 10]
  - path: [24, 14, 19, 14, 19, 17, 9, 17, 9, 14, 3, 14, 3, 20, 9, 20, 9, 19, 19, 19, 19, 20, 26, 20, 26, 14]
doors:
  - { key: lift, path: [3, 5, 3, 6], state: locked }
  - { path: [5, 9, 6, 9] }
  - { key: east, path: [11, 5, 11, 6], state: locked }
  - { path: [14, 5, 15, 5] }
  - { path: [19, 5, 20, 5] }
  - { path: [12, 7, 13, 7] }
  - { path: [19, 7, 20, 7] }
  - { key: containment, path: [23, 5, 23, 6], state: locked }
  - { path: [26, 2, 26, 3], state: locked }
  - { path: [26, 5, 26, 6], state: locked }
  - { path: [26, 8, 26, 9], state: locked }
  - { path: [26, 11, 26, 12], state: open }
  - { path: [24, 14, 25, 14] }
lights:
  - { key: checkpoint, at: [7, 5.5], bright: 25, dim: 35, color: "#dff5e8", alpha: 0.1 }
  - {
      key: corridor,
      at: [14, 6],
      bright: 10,
      dim: 20,
      color: "#dff5e8",
      alpha: 0.1,
      animation: { type: flame, speed: 8 },
    }
  - { key: infirmary, at: [14.5, 3], bright: 15, dim: 20, color: "#d5f0ff", alpha: 0.15 }
  - { key: canteen, at: [16, 10], bright: 25, dim: 35, color: "#ffe2ad", alpha: 0.15 }
  - { key: emergency, at: [7.2, 2.5], hidden: true, bright: 0, dim: 10, color: "#ff3b2a", alpha: 0.4 }
  - { key: lift, at: [2, 5.5], hidden: true, bright: 10, dim: 25, color: "#ffe2ad", alpha: 0.2 }
  - { at: [9.2, 4.3], bright: 0, dim: 5, color: "#5fd6a8", alpha: 0.2 }
  - { at: [20, 1.8], bright: 5, dim: 12, color: "#5fd6a8", alpha: 0.35 }
  - { at: [22.5, 6], bright: 0, dim: 10, color: "#ff3b2a", alpha: 0.4, animation: { type: pulse, speed: 2 } }
  - { at: [27.5, 12], bright: 5, dim: 15, color: "#d5f0ff", alpha: 0.2 }
  - { at: [24.5, 15], bright: 0, dim: 8, color: "#f0b44c", alpha: 0.3, animation: { type: pulse, speed: 1 } }
notes:
  - { at: [9.2, 4.3], journal: network, page: desk }
  - { at: [20, 1.6], journal: network, page: records }
  - { at: [5.5, 2.5], journal: guide, page: 1-checkpoint }
  - { at: [15.5, 3.5], journal: guide, page: 2-infirmary }
  - { at: [21.5, 3.5], journal: guide, page: 3-records }
  - { at: [14.5, 8.5], journal: guide, page: 4-canteen }
  - { at: [24.5, 3.5], journal: guide, page: 5-containment }
  - { at: [25.5, 16.5], journal: guide, page: 6-pumps }
  - { at: [4.5, 16.5], journal: guide, page: 7-cistern }
  - { at: [27.5, 13.5], journal: guide, page: 8-both-hands }
  - { at: [1.5, 4.5], journal: guide, page: 9-the-count }
