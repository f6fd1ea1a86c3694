"""A connector configuration file for a fake LMS."""

from tests.harness.fake_lms import ASSIGNMENT_ID, COURSE_ID


def write_lms_config(path, traitmark_url, lms, *, lms_options="", course_options=f"assignments = [{ASSIGNMENT_ID}]"):
    path.write_text(
        f'[traitmark]\nurl = "{traitmark_url}"\n'
        f'[lms]\ntype = "{lms.type}"\nurl = "{lms.url}"\n{lms_options}\n'
        f"[[courses]]\nid = {COURSE_ID}\n{course_options}\n"
    )
    return path


LEVELS = {"Weak": 0, "Fair": 5, "Strong": 10}
TRAIT_RUBRIC = {"Grammar": LEVELS, "Cohesion": LEVELS}
