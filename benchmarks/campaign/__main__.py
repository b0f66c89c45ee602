"""Reads an order, fills the database, and prints a plan for each table."""

import sys
from importlib import import_module

import django

from benchmarks.plans import ORDER, PLANS

django.setup()
# Models can be imported only now.
seeding = import_module("benchmarks.campaign.seeding")
sys.stdout.buffer.write(PLANS.dump_json(seeding.fill(ORDER.validate_json(sys.stdin.read()))))
