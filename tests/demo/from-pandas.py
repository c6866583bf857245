"""Prints from-pandas.json: what pandas writes, beside the numbers that it was given. It needs pandas."""

import json

import pandas as pd

LOW, HIGH, COUNT = [1.5, None, -2.25], [1234.5, 7.0, 8.125], [7, 7, 9]
days = pd.date_range("2024-01-01", periods=3, name="time")
frame = pd.DataFrame({"low": LOW, "high": HIGH})
dated = frame.set_index(days)
remarks = frame.assign(remark=['dry, "warm"', "wet; cold", "two\nlines"])
unnamed = pd.DataFrame({0: HIGH, 1: HIGH})
pivoted = pd.DataFrame({1: LOW, 2: HIGH}, pd.Index(list("abc"), name="key"))

# The call, its columns, and the header row to choose where the text cannot show it.
CASES = [
    ("frame.to_csv()", [LOW, HIGH]),
    ("frame.to_csv(index=False, header=False)", [LOW, HIGH]),
    ("frame.to_csv(sep=';', decimal=',')", [LOW, HIGH]),
    ("frame.to_csv(decimal=',', index=False)", [LOW, HIGH]),
    ("frame.to_csv(sep='\\t', na_rep='NULL')", [LOW, HIGH]),
    ("frame.to_csv(quoting=1, lineterminator='\\r\\n')", [LOW, HIGH]),
    ("frame.to_string()", [LOW, HIGH]),
    ("frame.to_string(index=False)", [LOW, HIGH]),
    ("frame.to_json(orient='values')", [[value for row in zip(LOW, HIGH, strict=True) for value in row]]),
    ("dated.to_csv()", [LOW, HIGH]),
    ("dated.tz_localize('UTC').to_csv(float_format='%.4e')", [LOW, HIGH]),
    ("remarks.to_csv(index=False)", [LOW, HIGH]),
    ("unnamed.to_csv()", [HIGH, HIGH]),
    ("unnamed.to_csv(index=False)", [HIGH, HIGH]),
    ("unnamed.to_string()", [HIGH, HIGH]),
    ("frame.set_axis([0.5, 0.9], axis=1).to_csv()", [LOW, HIGH]),
    ("pivoted.to_csv()", [LOW, HIGH], "1"),
    ("frame.agg(['min', 'mean', 'max']).high.to_csv()", [[7, sum(HIGH) / 3, 1234.5]]),
    ("frame.low.to_csv(index=False)", [LOW]),
    ("pd.Series(COUNT).to_csv()", [COUNT]),
    ("pd.Series(COUNT, days).to_csv()", [COUNT]),
    ("pd.Series(LOW, days.rename(None)).to_csv()", [LOW]),
    ("pd.Series(HIGH, pd.Index(list('abc'), name='key')).to_csv()", [HIGH]),
    ("pd.Series(COUNT, pd.Index(list('abc'), name='key')).to_csv()", [COUNT], "1"),
    ("pd.Series(HIGH).to_csv(index=False)", [HIGH], "1"),
]

cases = [dict(zip(("text", "call", "columns", "header"), (eval(case[0]), *case), strict=False)) for case in CASES]
print(json.dumps(cases))
