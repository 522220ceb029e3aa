#!/usr/bin/env python3
"""Writes a million findings to standard output, to measure cldiag report with.

usage: make_records.py DISTINCT-FINGERPRINTS
"""
import sys
from pathlib import Path

PER_PROCESS = 100
start, _, finding, _, _, summary = (Path(__file__).parent / "corpus/format-1.jsonl") \
    .read_text().splitlines(keepends=True)
distinct = int(sys.argv[1])
for process in range(1_000_000 // PER_PROCESS):
    numbers = range(process * PER_PROCESS, (process + 1) * PER_PROCESS)
    findings = (finding.replace("5f1c0d6e2a9b7c34", f"{n % distinct:016x}") for n in numbers)
    sys.stdout.write("".join([start, *findings, summary]).replace('"pid":41', f'"pid":{process}'))
