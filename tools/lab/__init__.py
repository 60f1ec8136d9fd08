"""Run the strategy lab: python -m tools.lab"""
