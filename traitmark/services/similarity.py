"""`similar_to_classmate`: comparing newly scored essays, withdrawing the flag after an erasure, and showing passages.

The comparison reads the tenant's feed under a lease, so storing a result does no work for it, and one worker at a
time compares a tenant's essays. Both essays of a pair are in one course, so a key sees both or neither.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

import sqlalchemy as sa

from traitmark.database import similar_pairs, similarity
from traitmark.database.connection import Database
from traitmark.database.results import sync_similarity_flags
from traitmark.database.similarity import CursorClaim, IndexEntry
from traitmark.database.tenants import lock_tenant, lock_tenant_shared, try_lock_tenant_shared
from traitmark.scoring.similarity.alignment import find_shared_passages, is_likely_copy
from traitmark.scoring.similarity.candidates import FingerprintIndex
from traitmark.scoring.similarity.shingles import HashedEssay, compute_fingerprints, hash_essay, list_word_spans
from traitmark.services.essays import require_content, require_essay_row
from traitmark_client.similarity_schemas import SharedPassage, SimilarEssay, Similarity

# A pass reads all stored fingerprints of its assignments, so a large pass amortizes that best.
MAX_ESSAYS_PER_PASS = 2_500
_MAX_POSITIONS_PER_PASS = 10_000
_MAX_ASSIGNMENTS_PER_PASS = 200
_LEASE_SECONDS = 60
_MAX_LISTED_MATCHES = 20


@dataclass
class ComparisonOutcome:
    position: int
    fingerprints: dict[int, bytes] = field(default_factory=dict)
    word_counts_by_pair: dict[tuple[int, int], int] = field(default_factory=dict)


def list_due_tenants(database: Database) -> list[str]:
    with database.read() as connection:
        return similarity.list_due_tenants(connection)


def claim_comparison(database: Database, tenant: str) -> CursorClaim | None:
    with database.write() as connection:
        if not try_lock_tenant_shared(connection, tenant):
            return None
        return similarity.claim_cursor(connection, tenant, _LEASE_SECONDS)


def compare_new_essays(database: Database, claim: CursorClaim) -> ComparisonOutcome:
    """Compare outside any transaction. The cursor advances only if no essay up to the new position is left."""
    outcome = ComparisonOutcome(min(claim.last_position, claim.position + _MAX_POSITIONS_PER_PASS))
    with database.read() as connection:
        assignments = similarity.list_changed_assignments(connection, claim, outcome.position)
        for assignment_count, assignment in enumerate(assignments, 1):
            _compare_assignment(
                connection, similarity.list_index_entries(connection, claim.tenant, assignment), outcome
            )
            if len(outcome.fingerprints) == MAX_ESSAYS_PER_PASS or assignment_count == _MAX_ASSIGNMENTS_PER_PASS:
                outcome.position = claim.position
                break
    return outcome


def store_comparison(database: Database, claim: CursorClaim, outcome: ComparisonOutcome) -> None:
    """Store `outcome`, unless the lease was lost, and give each newly flagged essay a revision."""
    paired_numbers = {number for pair in outcome.word_counts_by_pair for number in pair}
    with database.write() as connection:
        (lock_tenant if paired_numbers else lock_tenant_shared)(connection, claim.tenant)
        numbers = paired_numbers | outcome.fingerprints.keys()
        # After an erasure, the pass is repeated: the erased essay may have displaced another candidate.
        if similarity.get_existing_numbers(connection, numbers) != numbers:
            similarity.release_cursor(connection, claim, claim.position)
        elif similarity.release_cursor(connection, claim, outcome.position):
            similarity.insert_fingerprints(connection, outcome.fingerprints)
            similar_pairs.insert_pairs(connection, outcome.word_counts_by_pair)
            sync_similarity_flags(connection, claim.tenant, paired_numbers)


def withdraw_unpaired_flags(connection: sa.Connection, tenant: str, essay_numbers: Collection[int]) -> None:
    """Unflag those of `essay_numbers` whose partners were all deleted. The caller holds `lock_tenant`."""
    # Without fingerprints they are compared again, because several copies of a deleted essay still match each other.
    similarity.delete_fingerprints(connection, sync_similarity_flags(connection, tenant, essay_numbers))


def get_similarity(database: Database, tenant: str, essay_id: str) -> Similarity:
    with database.read() as connection:
        essay_number = require_essay_row(connection, tenant, essay_id)["number"]
        # Read first, so that a response that is not pending has the comparison's matches.
        is_pending = similarity.is_comparison_pending(connection, essay_number)
        content = require_content(connection, tenant, essay_id)
        partners = similar_pairs.list_partners(connection, essay_number, _MAX_LISTED_MATCHES)
    matches = [_build_match(content["text"], content["prompt"], partner) for partner in partners]
    return Similarity(id=essay_id, pending=is_pending, matches=matches)


def _compare_assignment(connection: sa.Connection, entries: list[IndexEntry], outcome: ComparisonOutcome) -> None:
    """Compare the `entries` that have no fingerprints with each other and the rest, and add to `outcome`."""
    new_numbers = [entry.number for entry in entries if entry.fingerprints is None]
    hashed = _load_essays(connection, new_numbers[: MAX_ESSAYS_PER_PASS - len(outcome.fingerprints)])
    if not hashed:
        return
    outcome.fingerprints |= {number: compute_fingerprints(essay) for number, essay in hashed.items()}
    fingerprints = [entry.fingerprints or outcome.fingerprints.get(entry.number, b"") for entry in entries]
    index = FingerprintIndex(fingerprints, [entry.student_id for entry in entries])
    candidates = index.find_candidates([position for position, entry in enumerate(entries) if entry.number in hashed])
    hashed |= _load_essays(connection, {entries[other].number for _, other in candidates} - hashed.keys())
    for first, second in {(min(pair), max(pair)) for pair in candidates}:
        pair = entries[first].number, entries[second].number
        if pair[0] in hashed and pair[1] in hashed:
            essay, other = hashed[pair[0]], hashed[pair[1]]
            passages = find_shared_passages(essay, other)
            shorter_word_count = min(len(essay.words), len(other.words))
            if is_likely_copy(passages, shorter_word_count, index.count_sharing_students(first, second)):
                outcome.word_counts_by_pair[pair] = sum(passage.shared_word_count for passage in passages)


def _load_essays(connection: sa.Connection, essay_numbers: Collection[int]) -> dict[int, HashedEssay]:
    rows = similarity.iterate_texts(connection, essay_numbers)
    return {number: hash_essay(text, prompt) for number, text, prompt in rows}


def _build_match(text: str, prompt: str | None, partner: sa.RowMapping) -> SimilarEssay:
    other_text = partner["text"]
    passages = find_shared_passages(hash_essay(text, prompt), hash_essay(other_text, partner["prompt"]))
    spans, other_spans = list_word_spans(text), list_word_spans(other_text)
    shared_passages = []
    for passage in passages:
        start, end = spans[passage.start][0], spans[passage.end - 1][1]
        other_start, other_end = other_spans[passage.other_start][0], other_spans[passage.other_end - 1][1]
        shared_passages.append(
            SharedPassage(
                start=start,
                end=end,
                text=text[start:end],
                classmate_start=other_start,
                classmate_end=other_end,
                classmate_text=other_text[other_start:other_end],
            )
        )
    word_count = sum(passage.shared_word_count for passage in passages)
    return SimilarEssay.model_validate({**partner, "shared_word_count": word_count, "passages": shared_passages})
