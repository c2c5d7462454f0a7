#pragma once

#include "query/query.h"

#include <QObject>

namespace stakeout::ui {

class MarkBook;
class QueryEditor;
class Session;

/// Joins the editor to the archive: it names and saves the query, and tells the editor what the archive holds.
class QueryKeeper : public QObject {
    Q_OBJECT

public:
    QueryKeeper(Session& session, MarkBook& book, QueryEditor& editor);

    /// Marks are kept under a name, so an unnamed graph is given one.
    void prepareForMarks();

signals:
    /// `isAnother` where the editor now holds another query, as opposed to an edit of the same one.
    void queryChanged(const stakeout::query::Query& query, bool isAnother);
    void remarked(const QString& sentence);

private:
    query::Query namedQuery() const;
    void followEditor();
    void offerToMoveMarks(const QString& from, const QString& to, int marks);
    void save();
    void askForName();
    void store();
    void explainName();
    QString freshName() const;
    void offerFootageTerms();

    Session& m_session;
    MarkBook& m_book;
    QueryEditor& m_editor;
    query::Query m_last;
    /// The name that this object made up, until the user gives a better one.
    QString m_madeUpName;
    /// Saving under a typed name could replace a query that the user never opened.
    bool m_nameWasTyped = false;
};

} // namespace stakeout::ui
