from sequence_teach.classroom.lesson_plans import PLANS

LESSON_PLANS = {plan.english_title: plan.code for plan in PLANS}
