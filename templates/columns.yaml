# The delivered tables. Their files are written in this order, and data_dictionary.md is made from it.
# Each column is [type, meaning]. A table with `extends` starts with the columns of that other table.
interventions:
  file: XX_interventions.csv
  about: One row per speech turn, plus rows for the front matter, headings and documents.
  columns:
    id_session: [text, "Country, legislature rank (3 digits) and sitting rank in it by date and number (4 digits). It shifts when earlier sittings are added; `session` does not."]
    id_int: [text, "`id_session` and the row's order (5 digits)."]
    legislature: [text, "The constitutional term, from the config or as printed."]
    legislative_session: [text, "The period within the term, where printed."]
    session_number: [text, "The sitting's number, where printed."]
    date: [date, "The day on which the sitting opened, YYYY-MM-DD."]
    session_type: [category, "ordinaria, extraordinaria, solemne, instalación or otros."]
    intervention_order: [integer, "From 1 in each sitting; 0 is the front matter."]
    speaker_raw: [text, "The whole speaker mark as printed; empty for a row without one."]
    id_dep: [text, "The speaker's id in the roster; empty if unlinked."]
    speaker_name: [text, "The speaker's name in upper case; empty if unknown. Somebody outside the roster has a name and no `id_dep`."]
    sex: [category, "F, M, or empty if unknown."]
    party: [text, "The speaker's party or bloc on that date."]
    district: [text, "The speaker's district on that date."]
    dm_speech: [integer, "1 for speech; 0 for front matter, headings, vote lists, annexes and documents reproduced."]
    text: [text, "The words as printed, stage notes included, a paragraph to a line. Private details read `[ID]`."]
turns:
  file: XX_turns.parquet
  about: The same rows, typed, with their place in the source and the evidence for their speaker.
  extends: interventions
  columns:
    turn: [text, "The row's stable id. Cite this one."]
    session: [text, "The sitting's stable id."]
    source: [text, "The source file's name."]
    kind: [category, "speech, front, heading, document, vote or annex."]
    resumes: [boolean, "The row continues a turn that a heading or document interrupted. Its `speaker_raw` is repeated, and the ledger counts it once."]
    text_spoken: [text, "`text` without stage notes; empty if the row is not speech."]
    words: [integer, "Words in `text_spoken`."]
    agenda: [text, "The agenda item under way."]
    page: [integer, "The page of the source file on which the row starts, from 1."]
    last_page: [integer, "The page on which it ends."]
    box: [box, "Left, top, right and bottom of its first line, in points from the page's top left corner; null where the format has no layout."]
    role: [category, "chair, secretary, member, government, clerk, guest or collective."]
    method: [category, "How the speaker was resolved, or why not."]
    evidence: [text, "What that rests on."]
    flags: [text, "Doubts about the speaker, such as absent or outside-mandate, separated by spaces."]
    sex_source: [category, "How `sex` is known, as in the deputies."]
    speech: [text, "The stable id of the speech that the row is a piece of; empty if it is not speech."]
    item: [text, "The stable id of its agenda item; empty where that is unsure."]
    party_source: [category, "How `party` is known: roster, mark, call or vote."]
    side: [category, "government or opposition, where the config says who governs."]
speeches:
  file: XX_speeches.csv
  about: One row per whole speech, with the pieces that an interruption parted joined again.
  columns:
    speech: [text, "The speech's stable id."]
    id_session: [text, "As in the interventions."]
    date: [date, "The sitting's date."]
    id_dep: [text, "The speaker's id in the roster; empty if unlinked."]
    speaker_name: [text, "As in the interventions."]
    party: [text, "The speaker's party or bloc on that date."]
    sex: [category, "F, M, or empty if unknown."]
    role: [category, "As in the turns."]
    item: [text, "The agenda item under which it starts."]
    page: [integer, "The page on which it starts."]
    words: [integer, "Words in `text_spoken`."]
    text_spoken: [text, "What was said, without stage notes."]
    agenda: [text, "The title of `item`."]
    side: [category, "As in the turns."]
    pieces: [integer, "How many rows of the turns it joins."]
typed_speeches:
  file: XX_speeches.parquet
  about: The same speeches, typed.
  extends: speeches
  columns: {}
agenda:
  file: XX_agenda.csv
  about: The items of each sitting's agenda, as a tree.
  columns:
    item: [text, "The item's stable id."]
    id_session: [text, "As in the interventions."]
    parent: [text, "The item that it is part of; empty at the top."]
    kind: [category, "question, interpellation, bill, motion, appointment, statement, report, treaty, procedure or other."]
    title: [text, "Its whole title, as printed or announced."]
    reference: [text, "Its file number, where printed."]
    page: [integer, "Its page in the source file."]
    turn: [text, "The row that prints or announces it."]
votes:
  file: XX_votes.csv
  about: Each vote of a sitting once, in the order of the record.
  columns:
    vote: [text, "The vote's stable id."]
    id_session: [text, "As in the interventions."]
    turn: [text, "The row that reports it."]
    item: [text, "Its agenda item."]
    method: [category, "counted or voice."]
    "yes": [integer, "Votes for; empty if not stated."]
    "no": [integer, "Votes against; empty if not stated."]
    abstain: [integer, "Abstentions; empty if not stated."]
    result: [category, "adopted or rejected, as declared; else empty."]
    page: [integer, "Its page in the source file."]
    text: [text, "The words that report it."]
    parties_yes: [text, "In a vote by party, those for, separated by semicolons."]
    parties_no: [text, "Those against."]
    parties_abstain: [text, "Those that abstain."]
ballots:
  file: XX_ballots.csv
  about: Who voted how, from printed lists and spoken roll calls.
  columns:
    vote: [text, "The vote's stable id."]
    id_dep: [text, "The person in the roster; empty if unlinked."]
    name_raw: [text, "The name as printed."]
    party: [text, "Their party."]
    choice: [category, "yes, no, abstain or absent."]
    id_session: [text, "As in the interventions."]
sessions:
  file: XX_sessions.csv
  about: One row per delivered sitting.
  columns:
    id_session: [text, "As in the interventions."]
    session: [text, "The sitting's stable id."]
    source: [text, "The source file's name."]
    sha256: [text, "The source file's checksum."]
    pages: [integer, "How many pages of the source the sitting spans."]
    date: [date, "As in the interventions."]
    first_page: [integer, "Its first page in the source file."]
    last_page: [integer, "Its last page."]
    legislature: [text, "As in the interventions."]
    legislative_session: [text, "As in the interventions."]
    session_number: [text, "As in the interventions."]
    session_type: [category, "As in the interventions."]
    language: [category, "The record's main language."]
    rows: [integer, "Its rows in the interventions."]
    speech_rows: [integer, "Those with `dm_speech` 1."]
    linked_rows: [integer, "Speech rows with an `id_dep`."]
    words: [integer, "Words spoken."]
deputies:
  file: XX_deputies.csv
  about: The roster, one row per person and spell.
  columns:
    id_dep: [text, "The person's id. Those of a roster that was given are kept."]
    speaker_name: [text, "The whole name, in upper case."]
    first_name: [text, "Given names, where they can be told apart."]
    last_name: [text, "Surnames, likewise."]
    sex: [category, "F, M, or empty if unknown."]
    sex_source: [category, "How `sex` is known, strongest first: override, roster, title, vocative, given-name, name-ending."]
    party: [text, "The party in this spell."]
    parliamentary_group: [text, "The group in this spell."]
    district: [text, "The district in this spell."]
    legislature: [text, "The term of this spell."]
    start_date: [date, "Its first day; empty if open."]
    end_date: [date, "Its last day; empty if open."]
    notes: [text, "Remarks on the person or spell."]
    office: [text, "An office held in this spell."]
notes:
  file: XX_notes.csv
  about: Applause, heckles, hand-overs and other notes of the record's editors.
  columns:
    id_int: [text, "The row that holds the note."]
    turn: [text, "That row's stable id."]
    kind: [category, "applause, laughter, noise, heckle, hand-over, time, vote, reading or other."]
    start: [integer, "Where it starts in the row's `text`, in characters from 0."]
    page: [integer, "Its page in the source file."]
    text: [text, "The note as printed, without the brackets, dashes and full stop around it."]
    id_dep: [text, "The heckler in the roster, where the note names one."]
attendance:
  file: XX_attendance.csv
  about: One row per name in a roll call.
  columns:
    id_session: [text, "As in the interventions."]
    session: [text, "The sitting's stable id."]
    date: [date, "The sitting's date."]
    id_dep: [text, "The person in the roster; empty if unlinked."]
    name_raw: [text, "The name as printed."]
    status: [category, "present or absent."]
    page: [integer, "Its page in the source file."]
ledger:
  file: ledger.csv
  about: The word count of each sitting at each step. Words in, less those explained, are the words out.
  columns:
    session: [text, "The sitting's stable id; the source file's for the step `sources`."]
    step: [category, "The step. `deliver` recounts the interventions file itself."]
    words_in: [integer, "Words in the layer before."]
    words_out: [integer, "Words in the layer after."]
    explained: [integer, "Words that the step declared it removed, less those it declared it added."]
    unexplained: [integer, "Words lost or gained without a declared reason. A sitting with any is not delivered."]
    masked: [integer, "Private details masked."]
    reasons: [text, "`explained`, by reason."]
    source: [text, "The source file's name."]
    in_speeches: [integer, "At `deliver`: the words of the speeches table, recounted like the interventions."]
    in_agenda: [integer, "Likewise, of the agenda's titles."]
    in_votes: [integer, "Likewise, of the votes' texts."]
    in_ballots: [integer, "Likewise, of the names in the ballots."]
