"""The codes of the lesson plans in the teacher's notebook."""

LESSON_PLANS = {
    "A. Five in a line": "BQ5-1C1-4FA-13E-809-230-VQV-SSZ",
    "B. Jacks, and how to win": "XS4-R9B-QRY-809-230-VQV-S5Q",
    "C. What are the chances?": "DZM-809-230-VQV-SNH",
    "D. Program the rules": "PBM-809-230-VQV-SBG",
    "E. Write a bot": "YQM-809-230-VQV-S1F",
}
