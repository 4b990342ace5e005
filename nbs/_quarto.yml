project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    toc: true
    code-overflow: scroll
    grid:
      body-width: 950px

filters: [readme.lua]

website:
  title: headviz
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - index.ipynb
      - replication.ipynb
      - section: Guides
        contents:
          - guides/tutorial.ipynb
          - guides/study.ipynb
          - guides/minimal-pairs.ipynb
          - guides/language-heads.ipynb
          - guides/explorer.ipynb
          - guides/figures.ipynb
          - guides/your-model.ipynb
          - guides/your-corpus.ipynb
          - guides/statistics.ipynb
          - guides/long-runs.ipynb
          - guides/pruning.ipynb
          - guides/training.ipynb
          - guides/bundled-model.ipynb
          - guides/saved-formats.ipynb
          - guides/glossary.ipynb
      - section: Benchmarks
        contents: benchmarks/*
      - architecture.ipynb
      - section: Basics
        contents:
          - heads.ipynb
          - edits.ipynb
          - attention.ipynb
          - metrics.ipynb
          - divergence.ipynb
          - validation.ipynb
          - files.ipynb
          - privacy.ipynb
          - process.ipynb
          - notices.ipynb
          - progress.ipynb
          - api.ipynb
          - cli.ipynb
      - section: Text
        contents: text/**
      - section: Tokens
        contents: tokens/**
      - section: Network
        contents: network/*
      - section: Engine
        contents: engine/**
      - section: Hooks
        contents: hooks/*
      - section: Models
        contents: models/*
      - section: Training
        contents: training/*
      - section: Jobs
        contents: jobs/*
      - section: Compression
        contents: compression/*
      - section: Analysis
        contents: analysis/**
      - section: Views
        contents: views/**
      - section: Testing
        contents: testing/*
