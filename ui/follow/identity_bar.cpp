#include "ui/follow/identity_bar.h"

#include "ui/common/controls.h"
#include "ui/common/form_dialog.h"
#include "ui/follow/follow_model.h"
#include "ui/session/session.h"
#include "widgets/style/icons.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace stakeout::ui {

IdentityBar::IdentityBar(const Session& session, FollowModel& model)
    : m_session(session), m_model(model), m_choice(comboBox("identityChoice", tr("Identity"))),
      m_rename(makeAction(this, {"renameIdentity", tr("Name…"), "label", {Qt::Key_F2}, tr("Name this identity")},
                          [this] { askForName(); })),
      m_remove(makeAction(this, {"removeIdentity", tr("Remove…"), "delete", {}, tr("Remove this identity")},
                          [this] { askToRemove(); })) {
    m_choice->setPlaceholderText(tr("Nobody is followed"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(18);
    addAction(m_rename);
    setLayout(row(
        {m_choice, toolButton(m_rename, Qt::ToolButtonIconOnly), toolButton(m_remove, Qt::ToolButtonIconOnly)}, {}, 2));
    connect(m_choice, &QComboBox::activated, this, [this](int position) {
        if (position < std::ssize(m_model.identities())) {
            m_model.open(m_model.identities()[position]);
        }
    });
    connect(&model, &FollowModel::changed, this, &IdentityBar::showIdentity);
    showIdentity();
}

void IdentityBar::showIdentity() {
    const Identity& open = m_model.identity();
    m_choice->clear();
    const auto add = [this](const Identity& identity) {
        m_choice->addItem(widgets::themedIcon(nameOf(identity.kind)), identity.name, identity.id);
    };
    std::ranges::for_each(m_model.identities(), add);
    if (!open.id.isEmpty() && m_choice->findData(open.id) < 0) {
        add(open);
    }
    m_choice->setCurrentIndex(m_choice->findData(open.id));
    m_choice->setEnabled(m_choice->count() > 0);
    for (QAction* action : {m_rename, m_remove}) {
        action->setEnabled(!open.id.isEmpty() && m_session.isWritable());
    }
}

void IdentityBar::askForName() {
    constexpr int longestName = 100;
    auto* dialog = new FormDialog(this, tr("Name the Identity"), {});
    QLineEdit* name = dialog->addField(tr("&Name"), new QLineEdit(m_model.identity().name));
    name->setMaxLength(longestName);
    name->selectAll();
    QPushButton* accept = dialog->addChoice(tr("&Rename"), [=, this] { m_model.rename(name->text().simplified()); });
    connect(name, &QLineEdit::textChanged, accept, [=, this](const QString& text) {
        const bool isTaken = std::ranges::any_of(m_model.identities(), [&](const Identity& other) {
            return other.id != m_model.identity().id && other.name.compare(text.simplified(), Qt::CaseInsensitive) == 0;
        });
        accept->setEnabled(!text.simplified().isEmpty() && !isTaken);
        name->setToolTip(isTaken ? tr("Another identity has that name.") : QString());
    });
    dialog->open();
}

void IdentityBar::askToRemove() {
    if (!m_model.isStored()) {
        m_model.remove();
        return;
    }
    auto* dialog = new FormDialog(
        this, tr("Remove the Identity?"),
        tr("“%1” and its trail will go, also from the cases and queries that use it. The tracks and the footage stay.")
            .arg(m_model.identity().name));
    dialog->addDestructiveChoice(tr("&Remove"), [this] { m_model.remove(); });
    dialog->open();
}

} // namespace stakeout::ui
