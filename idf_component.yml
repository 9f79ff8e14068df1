version: "0.1.0"
description: "Conway's Life, text and pictures as flowing light, with no heap, floats or frame buffer"
tags:
  - graphics
  - animation
  - display
  - life
dependencies:
  idf: ">=5.0"
files:
  exclude:
    - "apps/**/*"
    - "bench/**/*"
    - "build/**/*"
    - "docs/images/**/*"
    - "examples/**/*"
    - "host/**/*"
    - "tests/**/*"
    - "tools/**/*"
