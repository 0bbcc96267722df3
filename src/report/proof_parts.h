/* What the two halves of proof_report.h share. The caller frees returned text. */
#pragma once

#include "report/proof_report.h"

/* Past these, a report rounds a number, leaves out a table's rows, or leaves out coordinates. */
enum { PROOF_DIGITS = 12, PROOF_ROWS = 12, PROOF_FEATURES = 6 };

/* Exact if that is short, else rounded and marked so. */
char *proof_short_text(const mpq_t number);

/* "= 2/9", or "≈ 0.22" if the number is long. */
char *proof_equals(const mpq_t number);

bool proof_is_short(const Vector *numbers);

/* Begins a table's row of headings, and a point's row: its name, coordinates if short, and y. */
Table *proof_table(Document *document, const Dataset *data);
void proof_table_point(Table *table, const Dataset *data, size_t point);
void proof_table_number(Table *table, const mpq_t number);

/* The report on classes that cannot be separated. */
void proof_report_witness(Document *document, const Proof *proof);
