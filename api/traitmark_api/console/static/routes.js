// The route table. A view takes a ViewContext, and returns its content, which includes one `h1`.

import { canCorrect, canEditRubrics, isAdmin } from "./api.js";
import { renderAgreementView } from "./views/agreement.js";
import { renderAssignmentView } from "./views/assignment.js";
import { renderAssignmentsView } from "./views/assignments.js";
import { renderAuditView } from "./views/audit.js";
import { renderClassReportView } from "./views/class-report.js";
import { renderCoursesView } from "./views/courses.js";
import { renderEssayView } from "./views/essay.js";
import { renderEssaysView } from "./views/essays.js";
import { renderKeysView } from "./views/keys.js";
import { renderNewEssayView } from "./views/new-essay.js";
import { renderNewUploadView } from "./views/new-upload.js";
import { renderParentReportView } from "./views/parent-report.js";
import { renderReviewView } from "./views/review.js";
import { renderRubricView } from "./views/rubric.js";
import { renderRubricsView } from "./views/rubrics.js";
import { renderServiceView } from "./views/service.js";
import { renderStudentView } from "./views/student.js";
import { renderStudentsView } from "./views/students.js";
import { renderUploadView } from "./views/upload.js";
import { renderUploadsView } from "./views/uploads.js";

export const DEFAULT_ROUTE_NAME = "assignments";

/** A route with a `label` is in the navigation. Any other has a `parent`, which is marked as current. */
export const ROUTES = new Map(Object.entries({
  assignments: { render: renderAssignmentsView, label: "Assignments" },
  courses: { render: renderCoursesView, label: "Courses" },
  students: { render: renderStudentsView, label: "Students" },
  essays: { render: renderEssaysView, label: "Essays" },
  uploads: { render: renderUploadsView, label: "Uploads" },
  review: { render: renderReviewView, label: "Review" },
  rubrics: { render: renderRubricsView, label: "Rubrics" },
  agreement: { render: renderAgreementView, label: "Agreement", isAllowed: canCorrect },
  service: { render: renderServiceView, label: "Service", isAllowed: isAdmin },
  keys: { render: renderKeysView, label: "Keys", isAllowed: isAdmin },
  audit: { render: renderAuditView, label: "Audit", isAllowed: isAdmin },
  assignment: { render: renderAssignmentView, parent: "assignments", requiredParam: "assignment_id" },
  "class-report": { render: renderClassReportView, parent: "assignments", requiredParam: "assignment_id", isAllowed: canCorrect },
  student: { render: renderStudentView, parent: "students", requiredParam: "student_id" },
  "parent-report": { render: renderParentReportView, parent: "students", requiredParam: "student_id", isAllowed: canCorrect },
  essay: { render: renderEssayView, parent: "essays", requiredParam: "id" },
  "new-essay": { render: renderNewEssayView, parent: "essays" },
  upload: { render: renderUploadView, parent: "uploads", requiredParam: "id" },
  "new-upload": { render: renderNewUploadView, parent: "uploads" },
  rubric: { render: renderRubricView, parent: "rubrics", isAllowed: canEditRubrics },
}));

export const isRouteAllowed = (route) => route.isAllowed?.() ?? true;
