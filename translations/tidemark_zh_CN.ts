<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Adoption</name>
    <message>
        <source>Comparing with the target…</source>
        <translation>正在与目标比对…</translation>
    </message>
    <message>
        <source>Nothing is sent now. Linked rows that differ are updated by the next delivery.</source>
        <translation>现在不会推送任何内容。关联后如有差异，下次推送时会更新。</translation>
    </message>
    <message>
        <source>Adopt the target&apos;s rows?</source>
        <translation>要认领目标中的行吗？</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>The target&apos;s rows are linked to their records.</source>
        <translation>目标中的行已与对应记录关联。</translation>
    </message>
</context>
<context>
    <name>FieldMenus</name>
    <message>
        <source>The whole object</source>
        <translation>整个对象</translation>
    </message>
    <message>
        <source>A field of the line</source>
        <translation>明细行字段</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>整条明细行</translation>
    </message>
    <message>
        <source>Line number, from 1</source>
        <translation>序号（从 1 开始）</translation>
    </message>
    <message>
        <source>A source field</source>
        <translation>源字段</translation>
    </message>
    <message>
        <source>There is no record to pick from</source>
        <translation>没有可供选取字段的记录</translation>
    </message>
    <message>
        <source>Hub fields</source>
        <translation>中间库信息</translation>
    </message>
    <message>
        <source>The record&apos;s code</source>
        <translation>记录的编码</translation>
    </message>
    <message>
        <source>Source ID</source>
        <translation>源系统 ID</translation>
    </message>
    <message>
        <source>Permanent hub ID</source>
        <translation>中间库永久 ID</translation>
    </message>
    <message>
        <source>Enabled state</source>
        <translation>是否启用</translation>
    </message>
    <message>
        <source>Every field of the line</source>
        <translation>明细行的全部字段</translation>
    </message>
    <message>
        <source>Every field of the source</source>
        <translation>全部源字段</translation>
    </message>
    <message>
        <source>A constant or a template</source>
        <translation>常量或模板</translation>
    </message>
    <message>
        <source>An object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>A list of lines</source>
        <translation>明细行列表</translation>
    </message>
    <message>
        <source>Trim spaces</source>
        <translation>去除首尾空格</translation>
    </message>
    <message>
        <source>Upper case</source>
        <translation>转大写</translation>
    </message>
    <message>
        <source>Lower case</source>
        <translation>转小写</translation>
    </message>
    <message>
        <source>Default if empty…</source>
        <translation>为空时取默认值…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Epoch milliseconds</source>
        <translation>毫秒时间戳</translation>
    </message>
    <message>
        <source>Custom format…</source>
        <translation>自定义格式…</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Round to %1</source>
        <translation>舍入为 %1</translation>
    </message>
    <message>
        <source>Map with a dictionary</source>
        <translation>字典映射</translation>
    </message>
    <message>
        <source>Look up in a strategy…</source>
        <translation>在方案中关联查找…</translation>
    </message>
    <message>
        <source>New dictionary…</source>
        <translation>新建字典…</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>FormulaHelp</name>
    <message>
        <source>A function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Map with a dictionary</source>
        <translation>字典映射</translation>
    </message>
</context>
<context>
    <name>QWidget</name>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>tidemark::Message</name>
    <message>
        <source>The alert number</source>
        <translation>告警编号</translation>
    </message>
    <message>
        <source>How long to snooze it (default: 60)</source>
        <translation>暂缓时长（默认：60）</translation>
    </message>
    <message>
        <source>The channel</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>The channel type (default: webhook)</source>
        <translation>渠道类型（默认：webhook）</translation>
    </message>
    <message>
        <source>The robot requires a signature</source>
        <translation>机器人需校验签名</translation>
    </message>
    <message>
        <source>Allow a plain http:// URL</source>
        <translation>允许 URL 使用明文 http://</translation>
    </message>
    <message>
        <source>The environment variable that holds its URL</source>
        <translation>存放 URL 的环境变量</translation>
    </message>
    <message>
        <source>Specify --type only once.</source>
        <translation>--type 只能指定一次。</translation>
    </message>
    <message>
        <source>Set its URL with &quot;tidemark channel secret&quot;, or in %1.</source>
        <translation>请用“tidemark channel secret”设置其 URL，或将 URL 写入 %1。</translation>
    </message>
    <message>
        <source>Added the channel &quot;%1&quot;.</source>
        <translation>已添加通知渠道“%1”。</translation>
    </message>
    <message>
        <source>Paste the URL and press Enter; it is not shown.</source>
        <translation>粘贴 URL 后按 Enter，输入内容不会显示。</translation>
    </message>
    <message>
        <source>Now enter the signing key.</source>
        <translation>请再输入签名密钥。</translation>
    </message>
    <message>
        <source>Enter the URL on one line. For a signed robot, enter the key on the next line.</source>
        <translation>请在第一行输入 URL；加签的机器人还需在下一行输入密钥。</translation>
    </message>
    <message>
        <source>The secret of &quot;%1&quot; is in the keychain.</source>
        <translation>“%1”的密钥已存入密钥环。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; accepted the test message.</source>
        <translation>“%1”已接收测试消息。</translation>
    </message>
    <message>
        <source>Removed the channel &quot;%1&quot;.</source>
        <translation>已删除通知渠道“%1”。</translation>
    </message>
    <message>
        <source>List, acknowledge or snooze alerts</source>
        <translation>列出、确认或暂缓告警</translation>
    </message>
    <message>
        <source>List open and recently resolved alerts</source>
        <translation>列出未恢复及最近已恢复的告警</translation>
    </message>
    <message>
        <source>Stop an alert&apos;s reminders</source>
        <translation>停止告警的重复提醒</translation>
    </message>
    <message>
        <source>Snooze an alert for a period</source>
        <translation>暂缓告警一段时间</translation>
    </message>
    <message>
        <source>List sent and failed notifications</source>
        <translation>列出各通知渠道发送成功或失败的消息</translation>
    </message>
    <message>
        <source>Manage where alerts are sent</source>
        <translation>管理告警的通知渠道</translation>
    </message>
    <message>
        <source>List the channels and the result of each one&apos;s last call</source>
        <translation>列出通知渠道及其最近一次调用结果</translation>
    </message>
    <message>
        <source>Add a webhook, a group robot or a heartbeat</source>
        <translation>添加 Webhook、群机器人或心跳</translation>
    </message>
    <message>
        <source>Read its URL, and then any signing key, from standard input into the keychain</source>
        <translation>从标准输入依次读取 URL 和签名密钥（如有），存入密钥环</translation>
    </message>
    <message>
        <source>Send a test message</source>
        <translation>发送测试消息</translation>
    </message>
    <message>
        <source>Remove a channel and its secrets</source>
        <translation>删除通知渠道及其密钥</translation>
    </message>
    <message>
        <source>Also write a support bundle to this file; it contains no secrets or records</source>
        <translation>同时把支持包写入此文件；其中不含任何密钥和记录</translation>
    </message>
    <message>
        <source>The backup to write</source>
        <translation>要写入的备份文件</translation>
    </message>
    <message>
        <source>Backed up to %1, %2.</source>
        <translation>已备份到 %1，共 %2。</translation>
    </message>
    <message>
        <source>The backup to read</source>
        <translation>要读取的备份文件</translation>
    </message>
    <message>
        <source>Check the keychain, drivers, TLS, clock, disk and hub</source>
        <translation>检查密钥环、驱动、TLS、时钟、磁盘和中间库</translation>
    </message>
    <message>
        <source>Copy the hub to a file, even while it is in use</source>
        <translation>把中间库备份为一个文件，运行期间也可进行</translation>
    </message>
    <message>
        <source>Replace the hub with a backup, and keep a copy of the current hub</source>
        <translation>用备份替换中间库，原中间库另行保留</translation>
    </message>
    <message>
        <source>%1: %2: fixed: %3</source>
        <translation>%1，%2 已修复：%3</translation>
    </message>
    <message>
        <source>%1: %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>  With --fix: %1</source>
        <translation>  加 --fix 后：%1</translation>
    </message>
    <message>
        <source>No known problems found.</source>
        <translation>未发现已知错误。</translation>
    </message>
    <message>
        <source>The strategy (default: all)</source>
        <translation>方案（默认：全部）</translation>
    </message>
    <message>
        <source>Apply and save all automatic fixes</source>
        <translation>应用并保存所有无需人工介入的修复</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Check strategies for known problems, and fix them</source>
        <translation>检查并修复方案中的已知错误</translation>
    </message>
    <message>
        <source>The connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Type the secret and press Enter; it is not shown.</source>
        <translation>输入密钥后按 Enter，输入内容不会显示。</translation>
    </message>
    <message>
        <source>%1 is set and overrides the keychain.</source>
        <translation>已设置 %1，将优先于密钥环使用。</translation>
    </message>
    <message>
        <source>The name in the variable&apos;s &quot;secret&quot; setting</source>
        <translation>变量在“secret”中指定的名称</translation>
    </message>
    <message>
        <source>%1 is in the keychain.</source>
        <translation>%1 已存入密钥环。</translation>
    </message>
    <message>
        <source>ok      %1</source>
        <translation>正常    %1</translation>
    </message>
    <message>
        <source>FAILED  %1</source>
        <translation>失败    %1</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Store secrets in the system keychain</source>
        <translation>将密钥保存到系统密钥环</translation>
    </message>
    <message>
        <source>Read a connection&apos;s secret from standard input</source>
        <translation>从标准输入读取连接的密钥</translation>
    </message>
    <message>
        <source>Read a secret variable&apos;s value from standard input</source>
        <translation>从标准输入读取密钥变量的值</translation>
    </message>
    <message>
        <source>Sign in and read one row; show the ledger name or the step that failed</source>
        <translation>登录并读取一行，显示账套名称或失败的步骤</translation>
    </message>
    <message>
        <source>Remove an unused connection and its secret</source>
        <translation>删除未被任何方案使用的连接及其密钥</translation>
    </message>
    <message>
        <source>Five fields in quotes, such as &quot;*/15 8-22 * * *&quot;</source>
        <translation>用引号括起的五个字段，如 &quot;*/15 8-22 * * *&quot;</translation>
    </message>
    <message>
        <source>The time zone (default: %1)</source>
        <translation>时区（默认：%1）</translation>
    </message>
    <message>
        <source>An ISO 8601 timestamp, or a time in that zone (default: now)</source>
        <translation>ISO 8601 时间点，或该时区的时间（默认：当前时间）</translation>
    </message>
    <message>
        <source>The number of run times to list (default: 5)</source>
        <translation>列出的次数（默认：5）</translation>
    </message>
    <message>
        <source>--after: &quot;%1&quot; is not a time such as 2027-01-05T08:00:00+08:00</source>
        <translation>--after：“%1”不是有效时间，格式应如 2027-01-05T08:00:00+08:00</translation>
    </message>
    <message>
        <source>The run times reach the year 9999. Use an earlier start or a lower count.</source>
        <translation>时间已排到 9999 年，请提前起始时间或减少次数。</translation>
    </message>
    <message>
        <source>Next runs (%1):</source>
        <translation>后续运行时间（%1）：</translation>
    </message>
    <message>
        <source>Explain a cron expression and list its next run times</source>
        <translation>解释 cron 表达式，并列出后续运行时间</translation>
    </message>
    <message>
        <source>Serve Prometheus metrics on this loopback PORT, or on HOST:PORT</source>
        <translation>在回环地址的 PORT 端口或 HOST:PORT 上提供 Prometheus 指标</translation>
    </message>
    <message>
        <source>Run the jobs that are due in one workspace, then exit</source>
        <translation>执行一个工作区中已到期的任务后退出</translation>
    </message>
    <message>
        <source>Metrics are at %1</source>
        <translation>指标地址：%1</translation>
    </message>
    <message>
        <source>There is no workspace to schedule yet. Register one with &quot;tidemark workspace add&quot;.</source>
        <translation>尚无可调度的工作区，可用“tidemark workspace add”登记。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>A name, or a folder path that contains /</source>
        <translation>名称，或含 / 的文件夹路径</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>已登记 %1。</translation>
    </message>
    <message>
        <source>%1 is no longer registered. Its files are kept.</source>
        <translation>已取消登记 %1，其文件仍保留。</translation>
    </message>
    <message>
        <source>Run the schedules of every registered workspace, or of --workspace</source>
        <translation>运行所有已登记工作区（或 --workspace 指定的工作区）的调度</translation>
    </message>
    <message>
        <source>List, add or remove the workspaces that are scheduled together</source>
        <translation>列出、添加或移除统一调度的工作区</translation>
    </message>
    <message>
        <source>List the registered workspaces</source>
        <translation>列出已登记的工作区</translation>
    </message>
    <message>
        <source>Register a workspace, and create it if needed</source>
        <translation>登记工作区，不存在则创建</translation>
    </message>
    <message>
        <source>Unregister a workspace and keep its files</source>
        <translation>从列表中移除工作区，保留其文件</translation>
    </message>
    <message>
        <source>Do not retry rows that the target refused</source>
        <translation>不重试已被目标拒绝的行</translation>
    </message>
    <message>
        <source>Show what would be sent, and send nothing</source>
        <translation>只显示将推送的内容，不实际推送</translation>
    </message>
    <message>
        <source>The number of requests of each kind that a dry run shows (default: 5)</source>
        <translation>预演时每类请求显示的个数（默认：5）</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The row with exactly this code or ID</source>
        <translation>编码或 ID 与此完全一致的行</translation>
    </message>
    <message>
        <source>The rows with this cause number in &quot;outbox status&quot;</source>
        <translation>属于该原因的行，原因编号见“outbox status”</translation>
    </message>
    <message>
        <source>The rows that this run stored or sent</source>
        <translation>该次运行写入或推送的行</translation>
    </message>
    <message>
        <source>All applicable rows</source>
        <translation>所有适用的行</translation>
    </message>
    <message>
        <source>The ID that the target assigned to the row</source>
        <translation>目标为该行分配的 ID</translation>
    </message>
    <message>
        <source>Select rows with --row, --cause or --batch, or use --all.</source>
        <translation>请用 --row、--cause 或 --batch 选择行，或指定 --all。</translation>
    </message>
    <message>
        <source>same: the target already has the rows. new: all rows must be sent again</source>
        <translation>same：目标已有这些行；new：需全部重新推送</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>“%1”不在可选值中：%2</translation>
    </message>
    <message>
        <source>Send pending rows to the target</source>
        <translation>推送目标尚未接收的行</translation>
    </message>
    <message>
        <source>View the outbox, and retry, skip or resend rows</source>
        <translation>查看推送队列，并重试、跳过或重新推送其中的行</translation>
    </message>
    <message>
        <source>Count rows by state, and held or failed rows by cause</source>
        <translation>按状态统计行数，并按原因统计挂起或失败的行</translation>
    </message>
    <message>
        <source>Retry refused or skipped rows, and rows in doubt that did not arrive</source>
        <translation>重新推送被拒绝、已跳过以及结果未知但实际未送达的行</translation>
    </message>
    <message>
        <source>Skip rows until they change</source>
        <translation>跳过这些行，有变更后再推送</translation>
    </message>
    <message>
        <source>Send accepted rows again</source>
        <translation>重新推送已被接收的行</translation>
    </message>
    <message>
        <source>Confirm that rows in doubt arrived in the target</source>
        <translation>确认结果未知的行已送达目标</translation>
    </message>
    <message>
        <source>Mark rows as missing from the target, so that they are created again</source>
        <translation>声明目标已没有这些行，以便重新创建</translation>
    </message>
    <message>
        <source>Confirm whether a target with a changed address is the same or a new one</source>
        <translation>目标地址变更后，指明是原目标还是新目标</translation>
    </message>
    <message>
        <source>Demo: running a full init of a sandbox ledger, at Kingdee&apos;s limit of 500 calls per minute. No data is kept.</source>
        <translation>演示：按金蝶每分钟 500 次调用的限额，对沙箱账套做全量初始化。不保留任何数据。</translation>
    </message>
    <message>
        <source>Demo: some rows are edited at the source, and then pulled.</source>
        <translation>演示：在源系统修改若干行，再增量拉取。</translation>
    </message>
    <message>
        <source>Run a full init and a pull on a sandbox ledger in a temporary workspace</source>
        <translation>在临时工作区中对沙箱账套做全量初始化和增量拉取</translation>
    </message>
    <message>
        <source>The dictionary</source>
        <translation>映射字典</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Unmapped</source>
        <translation>待映射</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用方</translation>
    </message>
    <message>
        <source>An earlier version number</source>
        <translation>历史版本号</translation>
    </message>
    <message>
        <source>Source value</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>Target value</source>
        <translation>目标值</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln entry(ies) to %1.</source>
        <translation>
            <numerusform>已导出 %Ln 个条目到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A version number</source>
        <translation>版本号</translation>
    </message>
    <message>
        <source>The version to compare with (default: the newest)</source>
        <translation>另一个版本号（默认：最新版本）</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Confirm that its entries and versions will be deleted</source>
        <translation>确认一并清除其条目和版本</translation>
    </message>
    <message>
        <source>Add --yes to continue.</source>
        <translation>如需继续，请加上 --yes。</translation>
    </message>
    <message>
        <source>The current code of the held record</source>
        <translation>挂起记录当前的编码</translation>
    </message>
    <message>
        <source>The entry for &quot;%1&quot; now applies to the record that has this code.</source>
        <translation>“%1”的条目现已归当前使用该编码的记录所有。</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entry(ies).</source>
        <translation>
            <numerusform>已迁移 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Every value has an entry.</source>
        <translation>所有值都已有条目。</translation>
    </message>
    <message>
        <source>Only the %1 values with the most rows are listed.</source>
        <translation>仅列出涉及行数最多的 %1 个值。</translation>
    </message>
    <message>
        <source>List, edit, import and export dictionaries</source>
        <translation>列出、编辑、导入和导出映射字典</translation>
    </message>
    <message>
        <source>List dictionaries and the fields that use them</source>
        <translation>列出字典及使用它们的字段</translation>
    </message>
    <message>
        <source>Print a dictionary&apos;s entries</source>
        <translation>输出字典的条目</translation>
    </message>
    <message>
        <source>Export a dictionary&apos;s entries to a spreadsheet</source>
        <translation>将条目导出为表格</translation>
    </message>
    <message>
        <source>List a dictionary&apos;s saved versions</source>
        <translation>列出已保存的版本</translation>
    </message>
    <message>
        <source>Compare two versions of a dictionary</source>
        <translation>比对两个版本</translation>
    </message>
    <message>
        <source>Move a record&apos;s entry to its new code</source>
        <translation>将记录的条目迁移到其新编码下</translation>
    </message>
    <message>
        <source>Assign a reused code&apos;s entry to the record that now has the code</source>
        <translation>编码被复用时，将条目留给当前使用该编码的记录</translation>
    </message>
    <message>
        <source>Rename a dictionary and update the strategies that use it</source>
        <translation>重命名字典，并同步更新使用它的方案</translation>
    </message>
    <message>
        <source>Remove an unused dictionary</source>
        <translation>删除未被任何方案使用的字典</translation>
    </message>
    <message>
        <source>List the values that have no dictionary entry</source>
        <translation>列出字典中尚无条目的值</translation>
    </message>
    <message>
        <source>The reason, shown in the version list</source>
        <translation>修改原因，记入版本列表</translation>
    </message>
    <message>
        <source>Show the changes and their effect without saving</source>
        <translation>只显示变更及其影响，不保存</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Saved as version %1 of &quot;%2&quot;.</source>
        <translation>已保存为“%2”的版本 %1。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>A CSV, TSV or xlsx file with a header, source values and target values</source>
        <translation>CSV、TSV 或 xlsx：首行为表头，其后为源值和目标值</translation>
    </message>
    <message>
        <source>The encoding of a text file, such as GB18030 (default: UTF-8)</source>
        <translation>文本文件的字符编码，如 GB18030（默认：UTF-8）</translation>
    </message>
    <message>
        <source>The worksheet to read</source>
        <translation>工作簿中的工作表</translation>
    </message>
    <message>
        <source>The column heading or letter</source>
        <translation>列标题或列字母</translation>
    </message>
    <message>
        <source>The first row is a header, even if it looks like an entry</source>
        <translation>首行作为表头，即使看起来像条目</translation>
    </message>
    <message>
        <source>The first row is an entry</source>
        <translation>首行作为条目</translation>
    </message>
    <message>
        <source>Trim leading and trailing spaces from each value</source>
        <translation>去除每个值首尾的空格</translation>
    </message>
    <message>
        <source>Treat an empty cell as an empty value</source>
        <translation>将空单元格视为空值</translation>
    </message>
    <message>
        <source>Remove entries that are not in the sheet</source>
        <translation>删除表格中没有的条目</translation>
    </message>
    <message>
        <source>Use either --header or --no-header, not both.</source>
        <translation>--header 和 --no-header 不能同时指定。</translation>
    </message>
    <message>
        <source>%1
Nothing was saved. Run `dictionary import --help` for the options.</source>
        <translation>%1
未保存任何内容。可用选项见 `dictionary import --help`。</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>从 %1 导入</translation>
    </message>
    <message>
        <source>The source value</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>The target value</source>
        <translation>映射后的值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no entry for &quot;%2&quot;.</source>
        <translation>“%1”中没有“%2”的条目。</translation>
    </message>
    <message>
        <source>hold, pass or default</source>
        <translation>hold、pass 或 default</translation>
    </message>
    <message>
        <source>The default value</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Specify hold, pass, or default followed by a value.</source>
        <translation>请指定 hold、pass，或 default 加默认值。</translation>
    </message>
    <message>
        <source>The version number</source>
        <translation>版本号</translation>
    </message>
    <message>
        <source>Restored version %1</source>
        <translation>恢复自版本 %1</translation>
    </message>
    <message>
        <source>Add an empty dictionary</source>
        <translation>新建空字典</translation>
    </message>
    <message>
        <source>Add and update entries from a sheet; any error cancels the import</source>
        <translation>从表格新增和更新条目，出错则全部不生效</translation>
    </message>
    <message>
        <source>Add or change one entry</source>
        <translation>新增或修改一个条目</translation>
    </message>
    <message>
        <source>Remove one entry</source>
        <translation>删除一个条目</translation>
    </message>
    <message>
        <source>Set how values with no entry are handled</source>
        <translation>设置没有条目的值如何处理</translation>
    </message>
    <message>
        <source>Save an earlier version as the newest</source>
        <translation>将历史版本保存为最新版本</translation>
    </message>
    <message>
        <source>Save the suggested settings to the strategy</source>
        <translation>将建议的设置保存到方案</translation>
    </message>
    <message>
        <source>Saved to &quot;%1&quot;:</source>
        <translation>已保存到“%1”：</translation>
    </message>
    <message>
        <source>Suggested settings (add --apply to save them):</source>
        <translation>建议如下，加 --apply 即可保存：</translation>
    </message>
    <message>
        <source>Read one or two pages, show them and suggest settings; stores no rows</source>
        <translation>读取并显示一两页数据，给出设置建议；不保存任何行</translation>
    </message>
    <message>
        <source>Test how a strategy&apos;s API behaves, with a few read-only calls</source>
        <translation>通过少量只读调用，探测方案所用 API 的实际行为</translation>
    </message>
    <message>
        <source>No action required.</source>
        <translation>没有需要人工处理的事项。</translation>
    </message>
    <message>
        <source>The period to show (default: day)</source>
        <translation>回看的时间范围（默认：day）</translation>
    </message>
    <message numerus="yes">
        <source>The rate limit is %Ln call(s) per minute.</source>
        <translation>
            <numerusform>调用配额为每分钟 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show each strategy&apos;s health and any required actions (exit 3)</source>
        <translation>显示各方案的健康状况及需人工处理的事项（退出码 3）</translation>
    </message>
    <message>
        <source>Print the data of the console&apos;s charts</source>
        <translation>输出控制台图表的数据</translation>
    </message>
    <message>
        <source>Rows pulled, written and failed</source>
        <translation>拉取、推送和失败的行数</translation>
    </message>
    <message>
        <source>A connection&apos;s calls, response times and HTTP 429s</source>
        <translation>连接的调用次数、响应时间和 HTTP 429 次数</translation>
    </message>
    <message>
        <source>When the records were last modified, and how many are undated</source>
        <translation>记录的最后修改时间分布，以及无时间戳的记录数</translation>
    </message>
    <message>
        <source>Only records whose code, name or ID contains this text</source>
        <translation>仅限编码、名称或 ID 包含此内容的记录</translation>
    </message>
    <message>
        <source>How many records to map (default: 10)</source>
        <translation>要映射的记录数（默认：10）</translation>
    </message>
    <message>
        <source>The hub has no records to map yet. Run a full init of &quot;%1&quot;.</source>
        <translation>中间库还没有可映射的记录，请先对“%1”做全量初始化。</translation>
    </message>
    <message>
        <source>Preview a strategy&apos;s mapping on a few records</source>
        <translation>用少量记录预览方案的映射结果</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 (leave empty to enter it later):</source>
        <translation>%1（留空则稍后再填）：</translation>
    </message>
    <message>
        <source>A project file or Qeasy definitions; - reads standard input</source>
        <translation>项目文件或轻易云定义；- 表示从标准输入读取</translation>
    </message>
    <message>
        <source>The connection for a Qeasy definition, if several match</source>
        <translation>有多个连接适用时，轻易云定义使用的连接</translation>
    </message>
    <message>
        <source>The name of the strategy created from a Qeasy definition</source>
        <translation>由轻易云定义生成的方案的名称</translation>
    </message>
    <message>
        <source>Check and report without saving</source>
        <translation>只检查并报告，不保存</translation>
    </message>
    <message>
        <source>Then read each missing secret from standard input</source>
        <translation>随后从标准输入逐个读取缺少的密钥</translation>
    </message>
    <message>
        <source>One strategy and its dependencies (default: all)</source>
        <translation>单个方案及其依赖（默认：全部）</translation>
    </message>
    <message>
        <source>Import a project file or a Qeasy definition; any error cancels the import</source>
        <translation>按项目文件或轻易云定义新增或更新配置，出错则全部不生效</translation>
    </message>
    <message>
        <source>Print the project file, without secrets</source>
        <translation>输出项目文件（不含任何密钥）</translation>
    </message>
    <message>
        <source>Release the deletion brake if the number of deletions equals this number</source>
        <translation>删除数恰好等于此值时，删除保护予以放行</translation>
    </message>
    <message>
        <source>%1 (see &quot;tidemark check&quot;)</source>
        <translation>%1（详见“tidemark check”）</translation>
    </message>
    <message>
        <source>%1 (see &quot;tidemark outbox status&quot;)</source>
        <translation>%1（详见“tidemark outbox status”）</translation>
    </message>
    <message>
        <source>How many hours back to read (default: 24)</source>
        <translation>从现在起回溯的时长（默认：24）</translation>
    </message>
    <message>
        <source>The start of a range, such as 2027-01-05 or &quot;3 days ago&quot;</source>
        <translation>范围起点，如 2027-01-05 或 &quot;3 days ago&quot;</translation>
    </message>
    <message>
        <source>The end of that range (default: now)</source>
        <translation>范围终点（默认：当前时间）</translation>
    </message>
    <message>
        <source>Read the newest gap in the strategy&apos;s coverage</source>
        <translation>读取方案覆盖范围中最近的缺口</translation>
    </message>
    <message>
        <source>Use only one of --hours, --gap, or --from with an optional --to.</source>
        <translation>请在 --hours、--gap 和 --from（可搭配 --to）中选择一项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no gap.</source>
        <translation>“%1”没有缺口。</translation>
    </message>
    <message>
        <source>Asked &quot;%1&quot; to stop.</source>
        <translation>已请求停止“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not running.</source>
        <translation>“%1”未在运行。</translation>
    </message>
    <message>
        <source>Read every row and set the watermark, resuming an interrupted init</source>
        <translation>读取所有行并设置水位；中断的全量初始化将从断点继续</translation>
    </message>
    <message>
        <source>Read what changed since the watermark</source>
        <translation>读取水位之后的变更</translation>
    </message>
    <message>
        <source>Read a time range again without moving the watermark</source>
        <translation>重新读取一段时间范围，不改动水位</translation>
    </message>
    <message>
        <source>Read every row, report drift, and mark missing rows as deleted</source>
        <translation>读取所有行，报告偏差，并将缺失的行标记为已删除</translation>
    </message>
    <message>
        <source>Stop a strategy&apos;s run, even if another process started it</source>
        <translation>停止方案的运行，无论它在哪个程序中运行</translation>
    </message>
    <message>
        <source>Only the rows with exactly this code</source>
        <translation>仅限编码与此完全一致的行</translation>
    </message>
    <message>
        <source>Only the differences with this cause</source>
        <translation>仅限由该原因导致的差异</translation>
    </message>
    <message>
        <source>Specify --cause only once.</source>
        <translation>--cause 只能指定一次。</translation>
    </message>
    <message>
        <source>Write the differences to an xlsx or csv file</source>
        <translation>将差异导出为 xlsx 或 csv 文件</translation>
    </message>
    <message>
        <source>Also show a random sample of this many rows of any kind</source>
        <translation>另外随机抽取并显示指定数量的行，不限类别</translation>
    </message>
    <message>
        <source>%1 against %2, batch %3: %4.</source>
        <translation>“%1”与%2比对，批次 %3：%4。</translation>
    </message>
    <message>
        <source>target (the default), or a csv or xlsx file exported from the target</source>
        <translation>target（默认），或目标导出的 csv 或 xlsx 文件</translation>
    </message>
    <message>
        <source>source, target, all (both), or a csv or xlsx file</source>
        <translation>source、target、all（两者都比对），或 csv 或 xlsx 文件</translation>
    </message>
    <message>
        <source>Pull, link or resend the rows that differ, then compare again</source>
        <translation>对有差异的行重新拉取、关联和推送，然后再次比对</translation>
    </message>
    <message>
        <source>Recreate the rows missing from the target, if their count equals this number</source>
        <translation>目标缺失的行数恰好等于此值时，允许重新创建</translation>
    </message>
    <message>
        <source>Show what would change, without changing anything</source>
        <translation>只说明将做的改动，不实际改动</translation>
    </message>
    <message>
        <source>The columns used to match rows, separated by commas (default: the code)</source>
        <translation>用于配对行的列，以逗号分隔（默认：编码）</translation>
    </message>
    <message>
        <source>COLUMN=FIELD, to match a column with a different name; use TARGET_ID for the target&apos;s IDs</source>
        <translation>列名与字段名不同时写 COLUMN=FIELD；目标的 ID 用 TARGET_ID</translation>
    </message>
    <message>
        <source>The encoding of a text file with no byte order mark (default: UTF-8)</source>
        <translation>无 BOM 的文本文件的字符编码（默认：UTF-8）</translation>
    </message>
    <message>
        <source>Rows can be adopted only from the target or from a file exported from it.</source>
        <translation>只能从目标或其导出的文件中认领行。</translation>
    </message>
    <message>
        <source>--pair must have the form COLUMN=FIELD, not &quot;%1&quot;.</source>
        <translation>--pair 的格式应为 COLUMN=FIELD，而不是“%1”。</translation>
    </message>
    <message>
        <source>If this is correct, add %1.</source>
        <translation>如确认无误，请加上 %1。</translation>
    </message>
    <message>
        <source>Nothing was adopted.</source>
        <translation>未认领任何行。</translation>
    </message>
    <message>
        <source>Specify the ID column with --pair COLUMN=TARGET_ID.</source>
        <translation>请用 --pair COLUMN=TARGET_ID 指定 ID 所在的列。</translation>
    </message>
    <message>
        <source>The comparison&apos;s batch number</source>
        <translation>比对的批次号</translation>
    </message>
    <message>
        <source>Undo the acceptance</source>
        <translation>撤销接受</translation>
    </message>
    <message>
        <source>The reason for accepting the difference</source>
        <translation>该差异属于正常情况的理由</translation>
    </message>
    <message>
        <source>Select rows with --row or --cause, or use --all.</source>
        <translation>请用 --row 或 --cause 选择行，或指定 --all。</translation>
    </message>
    <message>
        <source>Specify either --note or --undo.</source>
        <translation>请指定 --note 或 --undo 其中之一。</translation>
    </message>
    <message>
        <source>This action does not apply to any of the selected rows.</source>
        <translation>该操作不适用于所选的任何行。</translation>
    </message>
    <message numerus="yes">
        <source>Done for %Ln row(s).</source>
        <translation>
            <numerusform>已处理 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the hub with the source, the target or a file, and explain the differences</source>
        <translation>将中间库与源系统、目标或文件比对，并说明差异原因</translation>
    </message>
    <message>
        <source>Link records to existing rows in the target, to avoid duplicates</source>
        <translation>将记录关联到目标已有的行，避免重复创建</translation>
    </message>
    <message>
        <source>View past comparisons, and accept differences or suggested matches</source>
        <translation>查看历史比对，接受差异或配对</translation>
    </message>
    <message>
        <source>List a strategy&apos;s comparisons to see its drift over time</source>
        <translation>列出方案的历次比对，查看偏差趋势</translation>
    </message>
    <message>
        <source>Show or export one comparison</source>
        <translation>显示或导出一次比对</translation>
    </message>
    <message>
        <source>Accept differences, until either value changes</source>
        <translation>接受差异，直到任一方的值发生变化</translation>
    </message>
    <message>
        <source>Accept suggested matches, starting with the next comparison</source>
        <translation>接受建议的配对，自下次比对起生效</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln record(s) to %1.</source>
        <translation>
            <numerusform>已导出 %Ln 条记录到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only records in this state</source>
        <translation>仅限处于该状态的记录</translation>
    </message>
    <message>
        <source>Only records that this run added, changed or sent</source>
        <translation>仅限该次运行新增、修改或推送的记录</translation>
    </message>
    <message>
        <source>Only records in this delivery state; may be repeated</source>
        <translation>仅限处于该推送阶段的记录；可多次指定</translation>
    </message>
    <message>
        <source>Only records last modified at or after this time</source>
        <translation>仅限最后修改时间不早于此时间的记录</translation>
    </message>
    <message>
        <source>Specify --state only once.</source>
        <translation>--state 只能指定一次。</translation>
    </message>
    <message>
        <source>The record&apos;s ID at the source</source>
        <translation>记录在源系统中的 ID</translation>
    </message>
    <message>
        <source>A code, or an ID at the source, in the hub or in a target</source>
        <translation>编码，或源系统、中间库、目标中的 ID</translation>
    </message>
    <message>
        <source>%1 %2 in %3: ID %4 at the source and %5 in the hub</source>
        <translation>“%3”中的 %1 %2：源系统 ID 为 %4，中间库 ID 为 %5</translation>
    </message>
    <message>
        <source>%1, batch %2: %3</source>
        <translation>%1，批次 %2：%3</translation>
    </message>
    <message>
        <source>No record has the code or ID &quot;%1&quot;.</source>
        <translation>没有编码或 ID 为“%1”的记录。</translation>
    </message>
    <message>
        <source>List the hub&apos;s records, including deleted ones, one per line</source>
        <translation>列出中间库的记录（含已删除的），每行一条</translation>
    </message>
    <message>
        <source>List the versions of one record, newest first</source>
        <translation>列出一条记录的各个版本，最新的在前</translation>
    </message>
    <message>
        <source>Show a record&apos;s history, from the source to each target</source>
        <translation>显示记录从源系统到各目标的完整履历</translation>
    </message>
    <message>
        <source>List the ID map: each record&apos;s code and its ID in every system</source>
        <translation>列出 ID 对照表：每条记录的编码及其在各系统中的 ID</translation>
    </message>
    <message>
        <source>The reason, saved in the checklist</source>
        <translation>原因，记入检查清单</translation>
    </message>
    <message>
        <source>The step must be one of: %1</source>
        <translation>步骤必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Take a strategy to production, step by step</source>
        <translation>逐步将方案上线</translation>
    </message>
    <message>
        <source>Show the checklist, and the days of the trial</source>
        <translation>显示检查清单及试运行每天的情况</translation>
    </message>
    <message>
        <source>Confirm where pulls will start</source>
        <translation>确认增量拉取的起点</translation>
    </message>
    <message>
        <source>Schedule hourly pulls and a nightly comparison, with no delivery</source>
        <translation>设置每小时拉取、每晚比对的调度，不推送</translation>
    </message>
    <message>
        <source>Schedule pulls, compensation, validation and delivery for production</source>
        <translation>设置生产环境的增量拉取、补漏、全量校验和推送调度</translation>
    </message>
    <message>
        <source>Skip a step, and record why</source>
        <translation>跳过一个步骤并记录原因</translation>
    </message>
    <message>
        <source>Undo a skip or a confirmation</source>
        <translation>撤销跳过或确认</translation>
    </message>
    <message>
        <source>The run&apos;s batch number</source>
        <translation>运行的批次号</translation>
    </message>
    <message>
        <source>Also list its requests (--json always includes them)</source>
        <translation>同时列出其请求（--json 始终会列出）</translation>
    </message>
    <message>
        <source>List past runs</source>
        <translation>列出历史运行</translation>
    </message>
    <message>
        <source>Show one run&apos;s verdict, evidence and rows set aside</source>
        <translation>显示一次运行的结论、依据和搁置的行</translation>
    </message>
    <message>
        <source>The port on 127.0.0.1 (default: any free port)</source>
        <translation>127.0.0.1 上的端口（默认：任一空闲端口）</translation>
    </message>
    <message>
        <source>Write a project file that reads from this sandbox</source>
        <translation>生成一个从此沙箱读取数据的项目文件</translation>
    </message>
    <message>
        <source>Do not simulate continuous edits</source>
        <translation>不持续修改数据行</translation>
    </message>
    <message>
        <source># The sandbox is running at %1. Press Ctrl+C to stop it.</source>
        <translation># 沙箱正在 %1 提供服务，按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Run mock sources and a mock target on the loopback address</source>
        <translation>在回环地址上提供模拟的源系统和目标</translation>
    </message>
    <message>
        <source>The random seed; the same seed generates the same rows</source>
        <translation>种子相同，生成的行就相同</translation>
    </message>
    <message>
        <source>The number of materials (default: 20000)</source>
        <translation>物料数量（默认：20000）</translation>
    </message>
    <message>
        <source>A fault to simulate; may be repeated</source>
        <translation>要启用的故障；可多次指定</translation>
    </message>
    <message>
        <source>The schedules of &quot;%1&quot; are on. Next: %2</source>
        <translation>“%1”的调度已开启。下次运行：%2</translation>
    </message>
    <message>
        <source>The schedules of &quot;%1&quot; are off.</source>
        <translation>“%1”的调度已关闭。</translation>
    </message>
    <message>
        <source>Nothing runs until the strategy has had a full init.</source>
        <translation>完成全量初始化后才会开始运行。</translation>
    </message>
    <message>
        <source>Deliver after each pull</source>
        <translation>每次拉取后推送</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Turn a strategy&apos;s schedules and alerts on</source>
        <translation>开启方案的调度和告警</translation>
    </message>
    <message>
        <source>Turn a strategy&apos;s schedules and alerts off</source>
        <translation>关闭方案的调度和告警</translation>
    </message>
    <message>
        <source>Show the run order, the next runs, and the process that runs them</source>
        <translation>显示运行顺序、后续运行及调度的执行方</translation>
    </message>
    <message>
        <source>List skipped scheduled runs and the reasons</source>
        <translation>列出未执行的调度时间及原因</translation>
    </message>
    <message>
        <source>Pull every strategy in order, or run a full init where needed</source>
        <translation>按顺序拉取所有方案，需要全量初始化的则改做初始化</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>Show state, watermark, coverage and the last run</source>
        <translation>显示状态、水位、覆盖范围和最近一次运行</translation>
    </message>
    <message>
        <source>List the built-in presets</source>
        <translation>列出内置的预设</translation>
    </message>
    <message>
        <source>%1: days to keep, or 0 to keep forever</source>
        <translation>%1：保留天数，0 表示永久</translation>
    </message>
    <message>
        <source>Then shrink the file; all runs wait until this finishes</source>
        <translation>随后压缩文件；期间所有运行都会等待</translation>
    </message>
    <message>
        <source>Show the hub&apos;s size and how much space pruning would free</source>
        <translation>显示中间库的大小，以及按保留期限可释放多少</translation>
    </message>
    <message>
        <source>Set how long history is kept</source>
        <translation>设置历史数据的保留期限</translation>
    </message>
    <message>
        <source>Remove history older than the retention period now</source>
        <translation>立即清理已过保留期限的历史数据</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has versions 1 to %2.</source>
        <translation>“%1”的版本范围为 1 至 %2。</translation>
    </message>
    <message>
        <source>Confirm that its records will also be deleted</source>
        <translation>确认一并清除其记录</translation>
    </message>
    <message>
        <source>Rename a strategy, keeping its records, runs and watermark</source>
        <translation>重命名方案，保留其记录、运行历史和水位</translation>
    </message>
    <message>
        <source>Copy a strategy&apos;s definition, without records or a watermark</source>
        <translation>复制方案定义，不含记录和水位</translation>
    </message>
    <message>
        <source>List a strategy&apos;s saved versions and their changes</source>
        <translation>列出已保存的版本及各版本的变更</translation>
    </message>
    <message>
        <source>Remove a strategy with its records and runs</source>
        <translation>删除方案及其记录和运行历史</translation>
    </message>
    <message>
        <source>An ISO 8601 timestamp, a date, or a phrase such as &quot;three months ago&quot;</source>
        <translation>ISO 8601 时间点、日期，或 &quot;three months ago&quot; 之类的表述</translation>
    </message>
    <message>
        <source>Use the end of this run instead of TIME</source>
        <translation>代替 TIME：取该次运行的结束时间</translation>
    </message>
    <message>
        <source>The reason, saved in the history</source>
        <translation>原因，记入历史</translation>
    </message>
    <message>
        <source>Specify either a time or --batch.</source>
        <translation>请指定时间或 --batch 其中之一。</translation>
    </message>
    <message>
        <source>The watermark of &quot;%1&quot; is now %2.</source>
        <translation>“%1”的水位已设为 %2。</translation>
    </message>
    <message>
        <source>Set a watermark manually, or list its history</source>
        <translation>手动设置水位，或列出水位变动历史</translation>
    </message>
    <message>
        <source>Move the watermark and record the reason</source>
        <translation>调整水位并记录原因</translation>
    </message>
    <message>
        <source>List the watermark&apos;s history</source>
        <translation>列出水位变动历史</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>【警告】%1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>【错误】%1</translation>
    </message>
    <message>
        <source>The output could not be written completely.</source>
        <translation>输出未能完整写入。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, batch %3: %4; %Ln request(s) in %5</source>
        <translation>
            <numerusform>%1，%2，批次 %3：%4；请求 %Ln 次，用时 %5</numerusform>
        </translation>
    </message>
    <message>
        <source>If these rows were really deleted, validate again with --confirm-deletions %1.</source>
        <translation>如果确已删除，请加上 --confirm-deletions %1 重新执行全量校验。</translation>
    </message>
    <message>
        <source>&quot;tidemark outbox status %1&quot; shows why rows are held or failed.</source>
        <translation>可用“tidemark outbox status %1”查看行挂起或失败的原因。</translation>
    </message>
    <message>
        <source>Syncs master data through a local datahub, and never loses rows silently.</source>
        <translation>通过本地中间库同步主数据，不会在没有提示的情况下丢失数据。</translation>
    </message>
    <message>
        <source>The workspace folder, created on first use (default: %1)</source>
        <translation>工作区文件夹，首次使用时创建（默认：%1）</translation>
    </message>
    <message>
        <source>Print the result as JSON; may also follow the command</source>
        <translation>以 JSON 格式输出结果；也可写在命令之后</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 failed or incomplete, 2 usage or configuration error,
3 done but action required, 4 already running.</source>
        <translation>退出码：0 完成，1 失败或不完整，2 用法或配置有误，
3 已完成但需人工处理，4 已在运行。</translation>
    </message>
    <message>
        <source>The strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The number to list, newest first (default: 20)</source>
        <translation>显示条数，最新的在前（默认：20）</translation>
    </message>
    <message>
        <source>The workspace folder, created on first use</source>
        <translation>工作区文件夹，首次使用时创建</translation>
    </message>
    <message>
        <source>Open a sandbox ledger in a temporary workspace</source>
        <translation>在临时工作区中打开沙箱账套</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Check that the disk has free space and that the workspace folder is writable.</source>
        <translation>请检查磁盘空间是否充足、工作区文件夹是否可写。</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>%1 已被锁定。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>大小超过 %1 MiB。</translation>
    </message>
    <message>
        <source>line %1: not UTF-8</source>
        <translation>第 %1 行不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件另存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Choose a folder that you can write to.</source>
        <translation>请选择有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The response was no longer needed.</source>
        <translation>已不再需要其响应。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; accepted the sign-in, but returned no token.</source>
        <translation>“%1”接受了登录，但未返回令牌。</translation>
    </message>
    <message>
        <source>The value of the header %1 contains a line break.</source>
        <translation>请求头 %1 的值含有换行符。</translation>
    </message>
    <message>
        <source>The strategy expects %1 = %2 for success.</source>
        <translation>方案以 %1 = %2 作为成功标志。</translation>
    </message>
    <message>
        <source>The server asks to wait %1 before retrying.</source>
        <translation>对方要求暂停调用 %1。</translation>
    </message>
    <message>
        <source>Retrying in %1 (%2 of %3). %4</source>
        <translation>%1后重试（第 %2 次，最多 %3 次）。%4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refused the request (%2).</source>
        <translation>“%1”拒绝了请求（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refused the request (%2): %3</source>
        <translation>“%1”拒绝了请求（%2）：%3</translation>
    </message>
    <message>
        <source>Lower the connection&apos;s calls per minute.</source>
        <translation>请调低连接的每分钟调用次数。</translation>
    </message>
    <message>
        <source>The server has a problem. Try again later.</source>
        <translation>对方系统异常，请稍后重试。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s secret.</source>
        <translation>请检查连接的密钥。</translation>
    </message>
    <message>
        <source>Check the secret, and that it is allowed to use this API.</source>
        <translation>请检查密钥是否正确、是否有权调用此 API。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s address, and the path and method.</source>
        <translation>请检查连接地址，以及请求路径和方法。</translation>
    </message>
    <message>
        <source>Check the strategy&apos;s parameters.</source>
        <translation>请检查方案的参数。</translation>
    </message>
    <message>
        <source>The response from &quot;%1&quot; is truncated or is not JSON (%2).</source>
        <translation>“%1”的响应被截断或不是 JSON（%2）。</translation>
    </message>
    <message>
        <source>Check that the address and path point to the API, not to a web page.</source>
        <translation>请确认地址和路径指向的是 API，而不是网页。</translation>
    </message>
    <message>
        <source>Check the account ID, user, app ID and app secret.</source>
        <translation>请检查账套 ID、用户、应用 ID 和应用密钥。</translation>
    </message>
    <message>
        <source>Check the form, its fields, the filter, and the user&apos;s permissions for them.</source>
        <translation>请检查表单、字段和过滤条件，以及用户是否有相应权限。</translation>
    </message>
    <message>
        <source>Check that the user is still allowed to sign in.</source>
        <translation>请检查该用户是否仍可登录。</translation>
    </message>
    <message>
        <source>A row has %1 values, but FieldKeys lists %2.</source>
        <translation>某行有 %1 个值，而 FieldKeys 指定了 %2 个字段。</translation>
    </message>
    <message>
        <source>The response has no list at &quot;%1&quot;.</source>
        <translation>响应的“%1”处没有列表。</translation>
    </message>
    <message>
        <source>A list was found at &quot;%1&quot;; set source.rows to that path.</source>
        <translation>“%1”处有列表，请将 source.rows 设为该路径。</translation>
    </message>
    <message>
        <source>Check source.rows, and set source.ok_when so that error responses are recognised.</source>
        <translation>请检查 source.rows，并设置 source.ok_when 以便识别错误响应。</translation>
    </message>
    <message>
        <source>The response has no total at &quot;%1&quot;.</source>
        <translation>响应的“%1”处没有总数。</translation>
    </message>
    <message>
        <source>Correct source.total, or remove it if the API returns no total.</source>
        <translation>请更正 source.total；若 API 不返回总数，则不要设置。</translation>
    </message>
    <message>
        <source>Check the token address, client ID, secret and scope.</source>
        <translation>请检查令牌地址、Client ID、Client Secret 和授权范围。</translation>
    </message>
    <message numerus="yes">
        <source>The run reached its limit of %Ln page(s).</source>
        <translation>
            <numerusform>本次运行已达到 %Ln 页的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the paging. If the source really is this large, raise page_limit or run it again.</source>
        <translation>请检查分页设置。若源数据量确实这么大，请调高 page_limit 或再次运行。</translation>
    </message>
    <message>
        <source>The next-page link points to %1. The secret is not sent to that address.</source>
        <translation>下一页链接指向 %1，密钥不会发往该地址。</translation>
    </message>
    <message>
        <source>Set the connection&apos;s address to the one in the source&apos;s links.</source>
        <translation>请将连接地址改为源系统链接中使用的地址。</translation>
    </message>
    <message>
        <source>The detail of %1 has nothing at &quot;%2&quot;.</source>
        <translation>%1 的详情在“%2”处没有内容。</translation>
    </message>
    <message>
        <source>Check source.detail.row.</source>
        <translation>请检查 source.detail.row。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s client ID.</source>
        <translation>请检查连接的 Client ID。</translation>
    </message>
    <message>
        <source>Correct this computer&apos;s clock.</source>
        <translation>请校准本机时钟。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s client secret.</source>
        <translation>请检查连接的 Client Secret。</translation>
    </message>
    <message>
        <source>Check that the ledger still authorises this app.</source>
        <translation>请检查账套对此应用的授权是否仍有效。</translation>
    </message>
    <message>
        <source>Grant the app access to this API on Kingdee&apos;s open platform.</source>
        <translation>请在金蝶开放平台为应用开通此 API 的权限。</translation>
    </message>
    <message>
        <source>Check the strategy&apos;s path and method.</source>
        <translation>请检查方案的请求路径和方法。</translation>
    </message>
    <message>
        <source>The source has a problem. Try again later.</source>
        <translation>源系统异常，请稍后重试。</translation>
    </message>
    <message>
        <source>Look up the code in Kingdee&apos;s documentation, or ask the ledger&apos;s administrator.</source>
        <translation>请在金蝶文档中查询该错误码，或咨询账套管理员。</translation>
    </message>
    <message>
        <source>Check the instance ID, and that the ledger has authorised this app.</source>
        <translation>请检查实例 ID，并确认账套已授权此应用。</translation>
    </message>
    <message>
        <source>Kingdee has no active authorisation for the instance %1.</source>
        <translation>实例 %1 在金蝶没有有效的授权。</translation>
    </message>
    <message>
        <source>A user confirmed that the row arrived.</source>
        <translation>已人工确认送达。</translation>
    </message>
    <message>
        <source>The rows are still pending. Deliver again when the target is available.</source>
        <translation>这些行仍在等待，请在目标恢复后重新推送。</translation>
    </message>
    <message numerus="yes">
        <source>It is unknown whether the target stored %Ln row(s). Check the target, then record the result in the outbox.</source>
        <translation>
            <numerusform>无法确定目标是否已收到 %Ln 行。请到目标中核实，再在推送队列中标明结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no target, so its rows are stored only in the hub.</source>
        <translation>“%1”没有目标，数据只写入中间库。</translation>
    </message>
    <message>
        <source>The whole batch was refused, so it is split in half and sent again. %1</source>
        <translation>所在批次被整批拒绝，将拆成两半重新推送。%1</translation>
    </message>
    <message>
        <source>The target accepted rows without returning their IDs. Check the ID path in the strategy.</source>
        <translation>目标接收了行，但未返回其 ID。请检查方案中 ID 的取值位置。</translation>
    </message>
    <message>
        <source>The target returned the same ID for several records, so they share one row there. Check for records with the same code.</source>
        <translation>目标为多条记录返回了同一个 ID，即它们在目标中只有一行。请排查编码重复的记录。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; gave no clear response to %Ln consecutive request(s). %2</source>
        <translation>
            <numerusform>“%1”连续 %Ln 次请求未给出明确响应。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; refused %Ln consecutive request(s). %2</source>
        <translation>
            <numerusform>“%1”连续拒绝了 %Ln 次请求。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the connection&apos;s address and secret, and the request&apos;s path and method.</source>
        <translation>请检查连接的地址和密钥，以及请求的路径和方法。</translation>
    </message>
    <message>
        <source>It was not sent: %1</source>
        <translation>未发送，%1</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>The response is truncated or is not JSON (%1).</source>
        <translation>响应被截断或不是 JSON（%1）。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The response has no %1</source>
        <translation>响应中没有 %1</translation>
    </message>
    <message>
        <source>The response has no ID at %1</source>
        <translation>响应的 %1 处没有 ID</translation>
    </message>
    <message>
        <source>The batch response has no result for this row.</source>
        <translation>该批次的响应中没有此行的结果。</translation>
    </message>
    <message>
        <source>a value in the path %1 is empty or only dots</source>
        <translation>路径 %1 中有值为空或只含点号</translation>
    </message>
    <message>
        <source>the request needs TARGET_ID, but the target never returned an ID for this row</source>
        <translation>请求需要 TARGET_ID，但目标从未返回该行的 ID</translation>
    </message>
    <message>
        <source>Not sent, because its row in the target now belongs to another record.</source>
        <translation>未推送，因为它在目标中的行现已属于另一条记录。</translation>
    </message>
    <message>
        <source>a key column is empty</source>
        <translation>键中有一列为空</translation>
    </message>
    <message>
        <source>another record has the key %1 in the target</source>
        <translation>目标中的键 %1 已被另一条记录占用</translation>
    </message>
    <message>
        <source>Retrying in %1 s. %2</source>
        <translation>%1 秒后重试。%2</translation>
    </message>
    <message>
        <source>The ledger has too few suppliers to simulate drift.</source>
        <translation>账套中的供应商太少，无法制造偏差。</translation>
    </message>
    <message>
        <source>Held: no entry</source>
        <translation>挂起：无条目</translation>
    </message>
    <message>
        <source>Not held: no entry</source>
        <translation>未挂起：无条目</translation>
    </message>
    <message>
        <source>Held: code reused</source>
        <translation>挂起：编码被复用</translation>
    </message>
    <message>
        <source>Held: renamed from %1</source>
        <translation>挂起：编码已变更，原为 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1 条</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>修改 %1 条</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除 %1 条</translation>
    </message>
    <message>
        <source>No entry changes.</source>
        <translation>条目无变更。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Unknown values become &quot;%1&quot;.</source>
        <translation>未知值映射为“%1”。</translation>
    </message>
    <message>
        <source>Unknown values pass through.</source>
        <translation>未知值原样透传。</translation>
    </message>
    <message>
        <source>Rows with unknown values are held.</source>
        <translation>含未知值的行将被挂起。</translation>
    </message>
    <message numerus="yes">
        <source>Removing &quot;%1&quot; deletes its %Ln entry(ies) and its versions.</source>
        <translation>
            <numerusform>删除“%1”将清除其 %Ln 个条目及所有版本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Row %1 has more cells than the header in row %2. The extra cell is &quot;%3&quot;.</source>
        <translation>第 %1 行的单元格比第 %2 行的表头多，多出了“%3”。</translation>
    </message>
    <message>
        <source>Give the column a heading, or put quotes around values that contain the separator.</source>
        <translation>请为该列添加标题，或用引号括起含分隔符的值。</translation>
    </message>
    <message>
        <source>Row %1 has the target value &quot;%2&quot; and no source value.</source>
        <translation>第 %1 行有目标值“%2”，但没有源值。</translation>
    </message>
    <message>
        <source>Row %1 has the source value &quot;%2&quot; and no target value.</source>
        <translation>第 %1 行有源值“%2”，但没有目标值。</translation>
    </message>
    <message>
        <source>Fill it in or remove the row. If this is intended, allow empty values.</source>
        <translation>请补填或删除该行；若确需留空，请允许空值。</translation>
    </message>
    <message>
        <source>Row %1 maps &quot;%2&quot; to &quot;%3&quot;, and row %4 maps it to &quot;%5&quot;.</source>
        <translation>第 %1 行将“%2”映射为“%3”，而第 %4 行将其映射为“%5”。</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>请删除其中一行。</translation>
    </message>
    <message>
        <source>It has no entries below its header.</source>
        <translation>表头下没有任何条目。</translation>
    </message>
    <message>
        <source>Row %1 has spaces around a value. They are part of the value unless you trim them.</source>
        <translation>第 %1 行的值首尾有空格，若不去除，将算作值的一部分。</translation>
    </message>
    <message>
        <source>Row %1 adds &quot;%2&quot;, which looks like &quot;%3&quot;.</source>
        <translation>第 %1 行新增的“%2”与“%3”很相似。</translation>
    </message>
    <message>
        <source>Row %1 adds &quot;%2&quot;, but &quot;%3&quot; also exists. A spreadsheet program may have removed its zeros.</source>
        <translation>第 %1 行新增了“%2”，但已有“%3”，可能是电子表格丢掉了其中的零。</translation>
    </message>
    <message>
        <source>Row %1 adds &quot;%2&quot;, which may be a total row.</source>
        <translation>第 %1 行新增的“%2”可能是表格的合计行。</translation>
    </message>
    <message>
        <source>%1 Similar rows: %2.</source>
        <translation>%1类似的行：%2。</translation>
    </message>
    <message>
        <source>Of the worksheets %1, only &quot;%2&quot; is read.</source>
        <translation>工作表（%1）中，只读取“%2”。</translation>
    </message>
    <message>
        <source>Row %1 (%2) could be the header or the first entry.</source>
        <translation>无法确定第 %1 行（%2）是表头还是第一个条目。</translation>
    </message>
    <message>
        <source>Specify whether the sheet has a header, or name the columns &quot;source&quot; and &quot;target&quot;.</source>
        <translation>请指明表格是否有表头，或将两列的标题设为“source”和“target”。</translation>
    </message>
    <message>
        <source>Row %1 (%2) is used as the header.</source>
        <translation>第 %1 行（%2）被视为表头。</translation>
    </message>
    <message>
        <source>There is no header: row %1 is used as the first entry.</source>
        <translation>没有表头，第 %1 行被视为第一个条目。</translation>
    </message>
    <message>
        <source>No column has the heading &quot;%1&quot;.</source>
        <translation>没有标题为“%1”的列。</translation>
    </message>
    <message>
        <source>Choose one by its heading or its letter.</source>
        <translation>请按列标题或列字母选择。</translation>
    </message>
    <message>
        <source>It has only one column.</source>
        <translation>表格只有一列。</translation>
    </message>
    <message>
        <source>It needs a source value and a target value, separated by a comma, semicolon or tab.</source>
        <translation>需要源值和目标值两列，以逗号、分号或制表符分隔。</translation>
    </message>
    <message>
        <source>It is not clear which columns have the source and the target value: %1.</source>
        <translation>无法确定源值和目标值在哪两列：%1。</translation>
    </message>
    <message>
        <source>Choose the two columns, or name them &quot;source&quot; and &quot;target&quot;.</source>
        <translation>请选择这两列，或将其标题设为“source”和“target”。</translation>
    </message>
    <message>
        <source>Row %1 (%2) is skipped as a title.</source>
        <translation>第 %1 行（%2）是标题，已跳过。</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>行：%1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>总数：%1</translation>
    </message>
    <message>
        <source>ID: %1</source>
        <translation>ID：%1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>编码：%1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>名称：%1</translation>
    </message>
    <message>
        <source>Modification time: %1</source>
        <translation>修改时间：%1</translation>
    </message>
    <message>
        <source>Fallback time: %1</source>
        <translation>备用时间：%1</translation>
    </message>
    <message>
        <source>the whole response</source>
        <translation>整个响应</translation>
    </message>
    <message>
        <source>Success: %1 = %2</source>
        <translation>成功标志：%1 = %2</translation>
    </message>
    <message>
        <source>Next link: %1</source>
        <translation>下一页链接：%1</translation>
    </message>
    <message>
        <source>Next cursor: %1, sent back as %2</source>
        <translation>下一页游标：%1，通过 %2 回传</translation>
    </message>
    <message>
        <source>Rows were added or removed during the count.</source>
        <translation>统计期间有行增减。</translation>
    </message>
    <message>
        <source>The list has no disabled rows to test with.</source>
        <translation>列表中没有可供验证的禁用行。</translation>
    </message>
    <message numerus="yes">
        <source>The strategy reads the %Ln disabled row(s) too.</source>
        <translation>
            <numerusform>方案也能读到 %Ln 个禁用行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source hides %Ln disabled row(s), so Tidemark would not notice when a row is disabled.</source>
        <translation>
            <numerusform>源系统隐藏了 %Ln 个禁用行，因此无法发现禁用操作。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strategy reads only the %Ln disabled row(s).</source>
        <translation>
            <numerusform>方案只能读到 %Ln 个禁用行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read with %1 = %2, then %3</source>
        <translation>先以 %1 = %2 读取，再以 %3 读取</translation>
    </message>
    <message>
        <source>The source returns fewer rows without a time window than with one.</source>
        <translation>不传时间窗口时，源系统返回的行反而更少。</translation>
    </message>
    <message>
        <source>A time window that covers all dates returns as many rows as a request without one.</source>
        <translation>使用覆盖全部时间的窗口与不传窗口，行数相同。</translation>
    </message>
    <message numerus="yes">
        <source>Every time window misses %Ln row(s), probably undated or dated in the future. A full init or a validation reads such rows, but a pull does not.</source>
        <translation>
            <numerusform>任何时间窗口都会漏掉 %Ln 行，通常是没有日期或日期在未来的行。全量初始化和全量校验能读到它们，增量拉取则读不到。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source returns no total to compare.</source>
        <translation>源系统未返回可供比对的总数。</translation>
    </message>
    <message>
        <source>The strategy&apos;s rows include disabled rows.</source>
        <translation>方案读取的行中包含禁用行。</translation>
    </message>
    <message>
        <source>None of the rows read is disabled, and no known parameter returned disabled rows.</source>
        <translation>读到的行均未标记为禁用，用已知参数也未查到禁用行。</translation>
    </message>
    <message>
        <source>The strategy sends no time window, so undated rows are not hidden.</source>
        <translation>方案不传时间窗口，不会因此漏掉这些行。</translation>
    </message>
    <message>
        <source>No time window returned any rows.</source>
        <translation>所有时间窗口都未返回任何行。</translation>
    </message>
    <message>
        <source>Next link: the Link header</source>
        <translation>下一页链接：Link 响应头</translation>
    </message>
    <message>
        <source>Page number: %1</source>
        <translation>页码：%1</translation>
    </message>
    <message>
        <source>Offset: %1</source>
        <translation>偏移量：%1</translation>
    </message>
    <message>
        <source>Last key: %1</source>
        <translation>末行键值：%1</translation>
    </message>
    <message>
        <source>%1, with the page size in %2</source>
        <translation>%1，每页行数参数为 %2</translation>
    </message>
    <message>
        <source>The source returned the same rows for the first and second pages. Check the names of the paging parameters.</source>
        <translation>源系统返回的下一页与第一页相同。请检查分页参数名。</translation>
    </message>
    <message>
        <source>Pages are numbered from %1.</source>
        <translation>页码从 %1 开始。</translation>
    </message>
    <message>
        <source>Offsets are counted from %1.</source>
        <translation>偏移量从 %1 开始。</translation>
    </message>
    <message>
        <source>%1 The strategy starts at %2, so it misses rows.</source>
        <translation>%1方案从 %2 开始，因此会漏行。</translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>从 %1 开始</translation>
    </message>
    <message>
        <source>The source reports %1 rows and returned %2, but the strategy cannot request the second page. Check its paging.</source>
        <translation>源系统报告共 %1 行，返回了 %2 行，但方案无法翻到第二页。请检查分页设置。</translation>
    </message>
    <message>
        <source>This paging style has no page numbers, and no second page was found.</source>
        <translation>此接口不使用页码，也未发现第二页。</translation>
    </message>
    <message>
        <source>This paging style has no page numbers, and the first page leads to a second.</source>
        <translation>此接口不使用页码，可从第一页翻到第二页。</translation>
    </message>
    <message numerus="yes">
        <source>Request %Ln row(s) per page</source>
        <translation>
            <numerusform>每页请求 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The source refuses a page size of %1, but accepts %2.</source>
        <translation>源系统拒绝每页 %1 行，接受每页 %2 行。</translation>
    </message>
    <message>
        <source>The source returned no page of %1 rows.</source>
        <translation>源系统未能按每页 %1 行返回数据。</translation>
    </message>
    <message>
        <source>A page size of %1 works.</source>
        <translation>每页 %1 行可完整返回。</translation>
    </message>
    <message>
        <source>A page size of %1 works; the source returns at most %2 rows per page.</source>
        <translation>每页 %1 行可完整返回；源系统每页最多返回 %2 行。</translation>
    </message>
    <message>
        <source>A page size of %1 works; the source allows at least %2 rows per page.</source>
        <translation>每页 %1 行可完整返回；源系统每页至少可返回 %2 行。</translation>
    </message>
    <message>
        <source>%1 Such small pages waste calls.</source>
        <translation>%1每页行数过少，浪费调用次数。</translation>
    </message>
    <message>
        <source>The same page returned different rows when it was requested again.</source>
        <translation>再次请求同一页时，返回了不同的行。</translation>
    </message>
    <message>
        <source>All rows fit on one page, and both 0 and 1 return that page.</source>
        <translation>所有行一页即可容纳，传 0 和 1 都返回这一页。</translation>
    </message>
    <message>
        <source>The strategy does not use paging.</source>
        <translation>方案未使用分页。</translation>
    </message>
    <message>
        <source>%1 rows were requested, but the source returned %2. Check the name of the size parameter.</source>
        <translation>请求 %1 行，源系统返回了 %2 行。请检查每页行数的参数名。</translation>
    </message>
    <message numerus="yes">
        <source>No page size is sent, and the source returned the %Ln row(s) that the strategy expects.</source>
        <translation>
            <numerusform>未传每页行数，源系统返回了 %Ln 行，与方案预期一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>The strategy&apos;s page size is %1, but the source returned %2.</source>
        <translation>方案设为每页 %1 行，源系统返回了 %2 行。</translation>
    </message>
    <message>
        <source>%1 It has more rows, so this is its page size.</source>
        <translation>%1后面还有数据，可见这就是它的每页行数。</translation>
    </message>
    <message>
        <source>%1 No more rows were found, so its page size limit is unknown.</source>
        <translation>%1未发现更多数据，无法判断上限。</translation>
    </message>
    <message>
        <source>The page has too few rows to check the order.</source>
        <translation>单页行数太少，无法判断排序。</translation>
    </message>
    <message numerus="yes">
        <source>Two identical requests returned the same %Ln row(s) in the same order.</source>
        <translation>
            <numerusform>同一请求两次返回的 %Ln 行及其顺序都相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows were added, removed or changed between two requests for the same page.</source>
        <translation>两次请求同一页期间，有行增减或变更。</translation>
    </message>
    <message>
        <source>Two identical requests returned rows in different orders, so paging can skip rows. If the API can sort by ID, add that parameter.</source>
        <translation>同一请求两次返回的行顺序不同，翻页时可能漏行。若 API 支持按 ID 排序，请加上该参数。</translation>
    </message>
    <message>
        <source>A time window that covers all dates returned no rows, so these rows were read without one. Pulls would return nothing; run Probe to find the cause.</source>
        <translation>覆盖全部时间的窗口未返回任何行，以下数据是不带窗口读取的。增量拉取将拉不到数据，可通过“探测”查明原因。</translation>
    </message>
    <message>
        <source>No response</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>HTTP %1 in %2 ms</source>
        <translation>HTTP %1，用时 %2 ms</translation>
    </message>
    <message>
        <source>No page was requested.</source>
        <translation>未请求任何页。</translation>
    </message>
    <message numerus="yes">
        <source>Read %1 of %Ln row(s).</source>
        <translation>
            <numerusform>已读取 %1 行，共 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s).</source>
        <translation>
            <numerusform>已读取 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>The strategy does not specify the path to the rows yet.</source>
        <translation>方案尚未指定行在响应中的位置。</translation>
    </message>
    <message>
        <source>The responses have no Date header, so time windows use this computer&apos;s clock.</source>
        <translation>响应中没有 Date 头，时间窗口以本机时钟为准。</translation>
    </message>
    <message>
        <source>The source&apos;s clock matches this computer&apos;s.</source>
        <translation>源系统时钟与本机一致。</translation>
    </message>
    <message>
        <source>The source&apos;s clock is %1 behind this computer&apos;s. Time windows use the source&apos;s clock.</source>
        <translation>源系统时钟比本机慢 %1，时间窗口以源系统时钟为准。</translation>
    </message>
    <message>
        <source>Time window</source>
        <translation>时间窗口</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>每页行数</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Disabled rows</source>
        <translation>禁用行</translation>
    </message>
    <message>
        <source>Undated rows</source>
        <translation>无时间戳的行</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>No problems found. Calls used: %1 of at most %2.</source>
        <translation>未发现问题，共调用 %1 次（上限 %2 次）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found. Calls used: %1 of at most %2.</source>
        <translation>
            <numerusform>发现 %Ln 个问题，共调用 %1 次（上限 %2 次）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The list has no rows to test with.</source>
        <translation>列表中没有可供测试的行。</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %Ln call(s) was reached.</source>
        <translation>
            <numerusform>已达到 %Ln 次调用的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>epoch milliseconds</source>
        <translation>毫秒时间戳</translation>
    </message>
    <message>
        <source>epoch seconds</source>
        <translation>秒级时间戳</translation>
    </message>
    <message>
        <source>local date and time</source>
        <translation>本地日期时间</translation>
    </message>
    <message>
        <source>ISO 8601</source>
        <translation>ISO 8601</translation>
    </message>
    <message>
        <source>a local date</source>
        <translation>本地日期</translation>
    </message>
    <message>
        <source>a filter on %1</source>
        <translation>针对 %1 的过滤条件</translation>
    </message>
    <message>
        <source>The source returned rows for a time window in the future, so it ignores the filter.</source>
        <translation>时间窗口设在未来时源系统仍返回了行，说明它忽略了该过滤条件。</translation>
    </message>
    <message>
        <source>The source refused a time window from 2002 until now: %1</source>
        <translation>源系统拒绝了 2002 年至今的时间窗口。%1</translation>
    </message>
    <message>
        <source>The source has rows, but returned none for a time window from 2002 until now.</source>
        <translation>源系统有数据，但对 2002 年至今的时间窗口未返回任何行。</translation>
    </message>
    <message>
        <source>The source returned rows for a time window in 1970, so it ignores the end time.</source>
        <translation>时间窗口设在 1970 年时源系统仍返回了行，说明它忽略了窗口的结束时间。</translation>
    </message>
    <message>
        <source>The source applies the time window, sent as %1.</source>
        <translation>时间窗口在源系统生效，传入形式为“%1”。</translation>
    </message>
    <message>
        <source>The source applies wide time windows, sent as %1. Narrow windows could not be tested, because no row has a time.</source>
        <translation>较宽的时间窗口在源系统生效，传入形式为“%1”。各行均无时间，无法测试窄窗口。</translation>
    </message>
    <message>
        <source>The source applies the time window when it is sent as %1, but the strategy sends %2.</source>
        <translation>源系统能识别“%1”形式的时间窗口，但不识别方案传入的“%2”。</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>改传“%1”</translation>
    </message>
    <message>
        <source>The strategy sends no time window, so each pull reads every row.</source>
        <translation>方案不传时间窗口，因此每次拉取都会读取所有行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time</source>
        <translation>“%1”不是时间</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>there is no filter &quot;%1&quot;; the available filters are %2</source>
        <translation>没有转换函数“%1”；可用的有 %2</translation>
    </message>
    <message>
        <source>the %1 filter is written like this: %2</source>
        <translation>转换函数 %1 应写成 %2</translation>
    </message>
    <message>
        <source>the %1 filter takes no argument</source>
        <translation>%1 转换函数不接受冒号后的参数</translation>
    </message>
    <message>
        <source>the %1 filter works only in a mapped field</source>
        <translation>%1 转换函数只能用于映射字段</translation>
    </message>
    <message>
        <source>{{%1}} has no variable name</source>
        <translation>{{%1}} 未指定变量</translation>
    </message>
    <message>
        <source>only &quot;_findCollection find FIELD from STRATEGY where KEY={{field}}&quot;, with one condition, is supported as a lookup</source>
        <translation>只有单条件的“_findCollection find FIELD from STRATEGY where KEY={{field}}”才能识别为关联查找</translation>
    </message>
    <message>
        <source>there is no variable &quot;%1&quot;; the available variables are %2</source>
        <translation>没有变量“%1”；可用的有 %2</translation>
    </message>
    <message>
        <source>longer than %1 characters</source>
        <translation>超过 %1 个字符</translation>
    </message>
    <message>
        <source>_function is not supported; for milliseconds, write {{VARIABLE|milliseconds}}</source>
        <translation>不支持执行 _function；如需毫秒值，请写 {{VARIABLE|milliseconds}}</translation>
    </message>
    <message>
        <source>a {{ is not closed</source>
        <translation>有 {{ 未闭合</translation>
    </message>
    <message>
        <source>%1 did not respond within %2 s.</source>
        <translation>%1 在 %2 秒内未响应。</translation>
    </message>
    <message>
        <source>If it is always this slow, raise the connection&apos;s timeout or lower the page size.</source>
        <translation>如果一直这么慢，请调大连接的超时时间或减少每页行数。</translation>
    </message>
    <message>
        <source>A response is larger than %1 MiB.</source>
        <translation>响应超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Lower the page size.</source>
        <translation>请减少每页行数。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2</source>
        <translation>%1 的证书不受信任：%2</translation>
    </message>
    <message>
        <source>If a private CA issued it, set the connection&apos;s CA file.</source>
        <translation>若证书由企业自有 CA 签发，请在连接中指定该 CA 的证书文件。</translation>
    </message>
    <message>
        <source>The run was cancelled before %1 responded.</source>
        <translation>%1 尚未响应，运行已被取消。</translation>
    </message>
    <message>
        <source>%1 redirects to another address. The secret is not sent to that address.</source>
        <translation>%1 重定向到了其他地址，密钥不会发往该地址。</translation>
    </message>
    <message>
        <source>Set the connection&apos;s address to the final address.</source>
        <translation>请将连接地址改为重定向后的最终地址。</translation>
    </message>
    <message>
        <source>%1 closed the connection without responding.</source>
        <translation>%1 未响应就关闭了连接。</translation>
    </message>
    <message>
        <source>No complete response from %1: %2</source>
        <translation>未收到 %1 的完整响应：%2</translation>
    </message>
    <message>
        <source>Check the address, the network and the proxy.</source>
        <translation>请检查地址、网络和代理。</translation>
    </message>
    <message>
        <source>No certificate can be read from %1.</source>
        <translation>无法从 %1 读取证书。</translation>
    </message>
    <message>
        <source>The connection&apos;s CA file must be in PEM format.</source>
        <translation>连接的 CA 文件必须是 PEM 格式。</translation>
    </message>
    <message>
        <source>There is no alert %1.</source>
        <translation>告警 %1 不存在。</translation>
    </message>
    <message>
        <source>The datahub %1 cannot be used: %2</source>
        <translation>中间库 %1 无法使用：%2</translation>
    </message>
    <message>
        <source>Existing data is intact. Check that the disk has free space and that the workspace folder is writable, then try again.</source>
        <translation>此前保存的数据完好。请检查磁盘空间是否充足、工作区文件夹是否可写，然后重试。</translation>
    </message>
    <message>
        <source>the file has been emptied</source>
        <translation>文件已被清空</translation>
    </message>
    <message>
        <source>The datahub %1 is damaged and was not modified: %2</source>
        <translation>中间库 %1 已损坏，未对其做任何改动：%2</translation>
    </message>
    <message>
        <source>Restore a backup, from the workspace menu or with &quot;tidemark restore&quot;.</source>
        <translation>请通过工作区菜单或“tidemark restore”从备份恢复。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 was created by a newer version of Tidemark and was not modified.</source>
        <translation>%1 由更高版本的 Tidemark 创建，未对其做任何改动。</translation>
    </message>
    <message>
        <source>Install a newer Tidemark.</source>
        <translation>请安装更高版本的 Tidemark。</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database and was not modified.</source>
        <translation>%1 是其他程序的数据库，未对其做任何改动。</translation>
    </message>
    <message>
        <source>This workspace has none; import a project file or add one in the console.</source>
        <translation>此工作区中还没有任何一项，请导入项目文件或在控制台中添加。</translation>
    </message>
    <message>
        <source>This workspace has: %1</source>
        <translation>此工作区现有：%1</translation>
    </message>
    <message>
        <source>There is no strategy &quot;%1&quot;.</source>
        <translation>方案“%1”不存在。</translation>
    </message>
    <message>
        <source>Its stored and delivered data belongs to the current records. Add a new strategy instead.</source>
        <translation>它已保存和推送的数据都属于原来的记录。请新建方案。</translation>
    </message>
    <message>
        <source>There is no connection &quot;%1&quot;.</source>
        <translation>连接“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;.</source>
        <translation>通知渠道“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no dictionary &quot;%1&quot;.</source>
        <translation>字典“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no run with the batch number %1.</source>
        <translation>没有批次号为 %1 的运行。</translation>
    </message>
    <message>
        <source>The delivery was interrupted before the target&apos;s response was stored.</source>
        <translation>目标的响应尚未保存，推送就中断了。</translation>
    </message>
    <message>
        <source>deleted at the source</source>
        <translation>已在源系统删除</translation>
    </message>
    <message>
        <source>disabled at the source</source>
        <translation>已在源系统禁用</translation>
    </message>
    <message>
        <source>waiting for %1 to have a record with %2 &quot;%3&quot;</source>
        <translation>等待“%1”中出现 %2 为“%3”的记录</translation>
    </message>
    <message>
        <source>%1 has several records with %2 &quot;%3&quot;</source>
        <translation>“%1”中有多条 %2 为“%3”的记录</translation>
    </message>
    <message>
        <source>waiting for %1 to deliver &quot;%2&quot; and receive its ID</source>
        <translation>等待“%1”推送“%2”并获得其 ID</translation>
    </message>
    <message>
        <source>waiting for %1 to map &quot;%2&quot;</source>
        <translation>等待“%1”映射“%2”</translation>
    </message>
    <message>
        <source>none of these rows has a field &quot;%1&quot;</source>
        <translation>这些行都没有字段“%1”</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>已映射</translation>
    </message>
    <message>
        <source>Shown: %1. Held: %2. Excluded: %3.</source>
        <translation>显示 %1 条，挂起 %2 条，排除 %3 条。</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Past year</source>
        <translation>近一年</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>近一月</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>近一周</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>近一天</translation>
    </message>
    <message>
        <source>Past hour</source>
        <translation>近一小时</translation>
    </message>
    <message>
        <source>Future</source>
        <translation>未来</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>无时间戳</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>已拉取</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已推送</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Busiest minute</source>
        <translation>每分钟峰值</translation>
    </message>
    <message>
        <source>HTTP 429</source>
        <translation>HTTP 429</translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation>平均（ms）</translation>
    </message>
    <message>
        <source>Slowest (ms)</source>
        <translation>最慢（ms）</translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation>最后修改时间</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>%1 was skipped at %2. %3</source>
        <translation>%2 的%1已跳过。%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 was skipped %Ln time(s), from %2 to %3. %4</source>
        <translation>
            <numerusform>%2 至 %3 期间，%1被跳过 %Ln 次。%4</numerusform>
        </translation>
    </message>
    <message>
        <source>No scheduler is running. Open the console, or start &quot;tidemark daemon&quot;.</source>
        <translation>当前没有程序执行调度。请打开控制台，或启动“tidemark daemon”。</translation>
    </message>
    <message>
        <source>This console runs the schedules while it is open.</source>
        <translation>调度由本控制台执行，关闭后即停止。</translation>
    </message>
    <message>
        <source>A console (process %1) has run the schedules since %2.</source>
        <translation>自 %2 起，调度由控制台（进程 %1）执行。</translation>
    </message>
    <message>
        <source>The daemon (process %1) has run the schedules since %2.</source>
        <translation>自 %2 起，调度由守护进程（进程 %1）执行。</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>告警中</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Snoozed until %1</source>
        <translation>暂缓至 %1</translation>
    </message>
    <message>
        <source>Resolved %1</source>
        <translation>已于 %1 恢复</translation>
    </message>
    <message>
        <source>Alerts will arrive here.</source>
        <translation>告警将发送到这里。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; in %3</source>
        <translation>%1：“%3”中的“%2”</translation>
    </message>
    <message>
        <source>Still open. %1: &quot;%2&quot; in %3</source>
        <translation>仍未恢复。%1：“%3”中的“%2”</translation>
    </message>
    <message>
        <source>Resolved. %1: &quot;%2&quot; in %3</source>
        <translation>已恢复。%1：“%3”中的“%2”</translation>
    </message>
    <message>
        <source>Test message from %1</source>
        <translation>来自“%1”的测试消息</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已推送</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Retrying at %1</source>
        <translation>将于 %1 重试</translation>
    </message>
    <message>
        <source>Never called</source>
        <translation>从未调用</translation>
    </message>
    <message>
        <source>Succeeded at %1</source>
        <translation>%1 调用成功</translation>
    </message>
    <message>
        <source>Failed at %1: %2</source>
        <translation>%1 调用失败。%2</translation>
    </message>
    <message>
        <source>only DingTalk and Feishu robots support signing</source>
        <translation>只有钉钉和飞书机器人支持加签</translation>
    </message>
    <message>
        <source>is a secret; set it with &quot;tidemark channel secret&quot; or in the console</source>
        <translation>属于密钥，请通过“tidemark channel secret”或控制台设置</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>WeCom robot</source>
        <translation>企业微信机器人</translation>
    </message>
    <message>
        <source>DingTalk robot</source>
        <translation>钉钉机器人</translation>
    </message>
    <message>
        <source>Feishu robot</source>
        <translation>飞书机器人</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Silent source</source>
        <translation>源系统无数据</translation>
    </message>
    <message>
        <source>Nothing written</source>
        <translation>无数据推送</translation>
    </message>
    <message>
        <source>Failed run</source>
        <translation>运行失败</translation>
    </message>
    <message>
        <source>Incomplete read</source>
        <translation>读取不完整</translation>
    </message>
    <message>
        <source>Missed run</source>
        <translation>错过运行</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Held rows</source>
        <translation>挂起的行</translation>
    </message>
    <message>
        <source>Refused rows</source>
        <translation>被拒绝的行</translation>
    </message>
    <message>
        <source>Rows set aside</source>
        <translation>搁置的行</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Persistent throttling</source>
        <translation>持续被限流</translation>
    </message>
    <message>
        <source>Refused credentials</source>
        <translation>凭据被拒</translation>
    </message>
    <message>
        <source>Unproven read</source>
        <translation>读取未证实</translation>
    </message>
    <message>
        <source>Unchanged source</source>
        <translation>源系统无变更</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; failed: %2</source>
        <translation>通知渠道“%1”发送失败。%2</translation>
    </message>
    <message>
        <source>Action required</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>密钥环</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>中间库</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Accepted: %1.</source>
        <translation>已接受：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be &quot;%2&quot;: %3.</source>
        <translation>“%1”可能就是“%2”：%3。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源系统</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Only at source</source>
        <translation>仅源系统有</translation>
    </message>
    <message>
        <source>Only in target</source>
        <translation>仅目标有</translation>
    </message>
    <message>
        <source>Only in file</source>
        <translation>仅文件有</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Renumbered</source>
        <translation>编码变更</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Only in hub</source>
        <translation>仅中间库有</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>变动中</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Not pulled yet</source>
        <translation>尚未拉取</translation>
    </message>
    <message>
        <source>Missed by the window</source>
        <translation>被时间窗口漏掉</translation>
    </message>
    <message>
        <source>Deleted at the source</source>
        <translation>已在源系统删除</translation>
    </message>
    <message>
        <source>Disabled at the source</source>
        <translation>已在源系统禁用</translation>
    </message>
    <message>
        <source>Renumbered at the source</source>
        <translation>源系统编码变更</translation>
    </message>
    <message>
        <source>Changed at the source</source>
        <translation>已在源系统修改</translation>
    </message>
    <message>
        <source>Filtered out</source>
        <translation>已被过滤</translation>
    </message>
    <message>
        <source>Held by the mapping</source>
        <translation>映射时挂起</translation>
    </message>
    <message>
        <source>Waiting for delivery</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Refused by the target</source>
        <translation>被目标拒绝</translation>
    </message>
    <message>
        <source>No response from the target</source>
        <translation>目标无响应</translation>
    </message>
    <message>
        <source>Skipped manually</source>
        <translation>人工跳过</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>未关联</translation>
    </message>
    <message>
        <source>Changed downstream</source>
        <translation>下游已修改</translation>
    </message>
    <message>
        <source>Created downstream only</source>
        <translation>仅在下游创建</translation>
    </message>
    <message>
        <source>the source and the target</source>
        <translation>源系统和目标</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>源系统</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1 same, %2 different</source>
        <translation>%1 行一致，%2 行有差异</translation>
    </message>
    <message>
        <source>%1, %2 in flight</source>
        <translation>%1，%2 行变动中</translation>
    </message>
    <message>
        <source>%1, %2 accepted</source>
        <translation>%1，%2 行已接受</translation>
    </message>
    <message>
        <source>Not in hub</source>
        <translation>中间库缺失</translation>
    </message>
    <message>
        <source>A newer comparison has replaced this one.</source>
        <translation>本次比对已被更新的比对取代。</translation>
    </message>
    <message numerus="yes">
        <source>The other side has %Ln row(s) that the hub did not deliver. Adopt them, or a delivery may create duplicates.</source>
        <translation>
            <numerusform>对方有 %Ln 行不是由中间库推送的。请认领这些行，否则推送时可能重复创建。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pull %Ln row(s) again, and deliver those that change.</source>
        <translation>
            <numerusform>重新拉取 %Ln 行，并推送其中有变更的行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pull %Ln row(s) again.</source>
        <translation>
            <numerusform>重新拉取 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) as deleted in the hub, if they are still missing from the source.</source>
        <translation>
            <numerusform>若源系统中仍不存在，则在中间库将 %Ln 条记录标记为已删除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deletion brake blocks %Ln deletion(s) until you confirm that number.</source>
        <translation>
            <numerusform>删除保护已拦下 %Ln 条删除，确认该数量后才会放行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln record(s) to existing rows in the target. Equal and counted as sent: %1.</source>
        <translation>
            <numerusform>将 %Ln 条记录关联到目标已有的行，其中 %1 条内容一致，视为已推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln row(s) to the target.</source>
        <translation>
            <numerusform>向目标推送 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is missing %Ln delivered row(s). Check its list: the brake blocks this many rows until you confirm the number.</source>
        <translation>
            <numerusform>目标缺少 %Ln 行已推送的数据。请核对目标的列表：数量过多已触发保护，确认该数量后才会放行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) as in doubt, because the target may have them as duplicates or under another code.</source>
        <translation>
            <numerusform>将 %Ln 条记录标为结果未知，它们可能已以重复行或其他编码存在于目标中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln row(s) unsent until you accept their suggested matches.</source>
        <translation>
            <numerusform>暂不推送 %Ln 行，待各自的建议配对被接受后再推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be linked without the target&apos;s IDs. Match the ID column to TARGET_ID.</source>
        <translation>
            <numerusform>缺少目标的 ID，%Ln 行无法关联。请将 ID 列与 TARGET_ID 配对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be sent until they can be mapped.</source>
        <translation>
            <numerusform>%Ln 行须能完成映射后才可推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s) cannot be repaired from here. Correct the other side, or accept with a note.</source>
        <translation>
            <numerusform>%Ln 处差异无法在此修复。请在对方系统中修正，或填写备注后接受。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>无需任何操作。</translation>
    </message>
    <message numerus="yes">
        <source>The last comparison found %Ln difference(s).</source>
        <translation>
            <numerusform>上次比对发现 %Ln 处差异。</numerusform>
        </translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比对对象</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Differs in</source>
        <translation>差异字段</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>must be an address such as https://erp.example.com</source>
        <translation>必须是形如 https://erp.example.com 的地址</translation>
    </message>
    <message>
        <source>must not contain a user name, password or query</source>
        <translation>不能包含用户名、密码或查询参数</translation>
    </message>
    <message>
        <source>plain http:// sends secrets unencrypted; use https://, or set allow_http</source>
        <translation>http:// 会明文传输密钥；请改用 https://，或设置 allow_http</translation>
    </message>
    <message>
        <source>must be on one line</source>
        <translation>不能换行</translation>
    </message>
    <message>
        <source>is not a valid header name</source>
        <translation>不是有效的请求头名称</translation>
    </message>
    <message>
        <source>must be postgresql://host:5432/database or mysql://host:3306/database</source>
        <translation>必须形如 postgresql://host:5432/database 或 mysql://host:3306/database</translation>
    </message>
    <message>
        <source>must be http://host:port or socks5://host:port, with no password</source>
        <translation>必须形如 http://host:port 或 socks5://host:port，且不含密码</translation>
    </message>
    <message>
        <source>must be one line of at most %1 characters</source>
        <translation>必须为单行，且不超过 %1 个字符</translation>
    </message>
    <message>
        <source>Kingdee allows %1 calls per minute, and may blacklist an app that keeps exceeding this limit.</source>
        <translation>金蝶限制每分钟 %1 次调用，持续超限的应用可能被列入黑名单。</translation>
    </message>
    <message>
        <source>must be a variable name: letters, digits and _</source>
        <translation>必须是变量名，只能包含字母、数字和 _</translation>
    </message>
    <message>
        <source>is required with &quot;unknown&quot;: &quot;default&quot;, and not allowed otherwise</source>
        <translation>必须且只能与 &quot;unknown&quot;: &quot;default&quot; 一起使用</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>必须是用 { } 括起的对象</translation>
    </message>
    <message>
        <source>appears twice</source>
        <translation>重复出现</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>必须是文本</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will change and be sent again.</source>
        <translation>
            <numerusform>%Ln 条记录将变更并重新推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will change in the hub.</source>
        <translation>
            <numerusform>中间库的 %Ln 条记录将变更。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held record(s) will be released.</source>
        <translation>
            <numerusform>%Ln 条记录将解除挂起。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be held.</source>
        <translation>
            <numerusform>%Ln 条记录将被挂起。</numerusform>
        </translation>
    </message>
    <message>
        <source>No records will change.</source>
        <translation>不影响任何记录。</translation>
    </message>
    <message>
        <source>its code changed from &quot;%1&quot; to &quot;%2&quot;, but the entry in %3 still uses the old code</source>
        <translation>编码已由“%1”变为“%2”，但“%3”中的条目仍在旧编码下</translation>
    </message>
    <message>
        <source>the entry for &quot;%1&quot; in %2 was created for another record that had this code</source>
        <translation>“%2”中“%1”的条目是为曾使用该编码的另一条记录建立的</translation>
    </message>
    <message>
        <source>%1 has no entry for an empty value</source>
        <translation>“%1”中没有空值对应的条目</translation>
    </message>
    <message>
        <source>%1 has no entry for &quot;%2&quot;</source>
        <translation>“%1”中没有“%2”对应的条目</translation>
    </message>
    <message>
        <source>a field needs a name</source>
        <translation>字段必须有名称</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>请填写</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>“%1”既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lose its leading zeros as a number; to remove them, use the decimal filter</source>
        <translation>“%1”转为数字会丢失前导零；如需去掉前导零，请用 decimal 转换函数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number</source>
        <translation>“%1”不是整数</translation>
    </message>
    <message>
        <source>is required but empty</source>
        <translation>为必填项，但值为空</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 不是列表</translation>
    </message>
    <message>
        <source>the source expects this time in milliseconds; with any other format the time window is wrong, and a pull reads all rows or none</source>
        <translation>源系统要求此时间以毫秒为单位；用其他格式会导致时间窗口出错，拉取时要么读出全部行，要么一行也读不到</translation>
    </message>
    <message>
        <source>Send milliseconds</source>
        <translation>改传毫秒</translation>
    </message>
    <message>
        <source>no page size is sent, so the source returns 10 rows per call although it allows %1</source>
        <translation>未传每页行数，源系统每次只返回 10 行，而实际可返回 %1 行</translation>
    </message>
    <message>
        <source>is still 10 rows, so a read makes far more calls than necessary</source>
        <translation>仍为 10 行，读取时会产生大量不必要的调用</translation>
    </message>
    <message>
        <source>is above the source&apos;s limit, so every page is silently cut to %1 rows</source>
        <translation>超过源系统上限，每页会被截断为 %1 行且没有任何提示</translation>
    </message>
    <message>
        <source>Request %1 rows per page</source>
        <translation>改为每页 %1 行</translation>
    </message>
    <message>
        <source>there is no key, so changed rows cannot be distinguished from new ones; specify a field that never changes</source>
        <translation>未指定键，无法区分变更行和新增行；请指定一个永不变化的字段</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot; as the key</source>
        <translation>以“%1”为键</translation>
    </message>
    <message>
        <source>a POST to this Kingdee path saves a record; lists are read with GET</source>
        <translation>对此金蝶路径发 POST 会保存记录；读取列表应使用 GET</translation>
    </message>
    <message>
        <source>Use GET</source>
        <translation>改用 GET</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>unknown key; the valid keys are %1</source>
        <translation>未知的键；此处可用的键有 %1</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>必须是 %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>必须是用 [ ] 括起的列表</translation>
    </message>
    <message numerus="yes">
        <source>Would send %Ln row(s): %1 to create, %2 to update, %3 to disable.</source>
        <translation>
            <numerusform>将推送 %Ln 行：新增 %1 行，更新 %2 行，禁用 %3 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln row(s) would stay held.</source>
        <translation>
            <numerusform>%1另有 %Ln 行将继续挂起。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be sent: %2</source>
        <translation>%1 无法推送：%2</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s). A skipped row is sent again when it changes.</source>
        <translation>
            <numerusform>已跳过 %Ln 行。这些行再有变更时会重新推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as sent.</source>
        <translation>
            <numerusform>已将 %Ln 行标记为已推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) will be sent with the next delivery.</source>
        <translation>
            <numerusform>%Ln 行将在下次推送时发出。</numerusform>
        </translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>结果未知</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Disabled in target</source>
        <translation>已在目标中禁用</translation>
    </message>
    <message>
        <source>Left in target</source>
        <translation>保留在目标中</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未推送</translation>
    </message>
    <message>
        <source>%1 v%2</source>
        <translation>“%1”v%2</translation>
    </message>
    <message>
        <source>The rows of &quot;%1&quot; were delivered to %2, but its target is now %3.</source>
        <translation>“%1”的数据此前推送到 %2，而现在的目标是 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined twice</source>
        <translation>“%1”重复定义</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already in use</source>
        <translation>“%1”已被占用</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both read their secret from %3; use a different variable for one of them</source>
        <translation>“%1”和“%2”都会从 %3 读取密钥；请为其中一个单独指定变量</translation>
    </message>
    <message>
        <source>format: %1 is newer than this Tidemark, which reads format %2.</source>
        <translation>format: %1 版本过新，当前 Tidemark 支持的格式版本为 %2。</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必须是 %1</translation>
    </message>
    <message>
        <source>there is no connection &quot;%1&quot;</source>
        <translation>连接“%1”不存在</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more difference(s)</source>
        <translation>
            <numerusform>另有 %Ln 处差异</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>must be a number of 0 or more, such as 0.01</source>
        <translation>必须是不小于 0 的数字，如 0.01</translation>
    </message>
    <message>
        <source>must list field names</source>
        <translation>必须指定字段</translation>
    </message>
    <message>
        <source>ID in %1</source>
        <translation>“%1”中的 ID</translation>
    </message>
    <message>
        <source>ID in %1 (%2)</source>
        <translation>“%1”中的 ID（%2）</translation>
    </message>
    <message>
        <source>ID at source</source>
        <translation>源系统 ID</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>最近变更</translation>
    </message>
    <message>
        <source>Code at source</source>
        <translation>源系统编码</translation>
    </message>
    <message>
        <source>ID in hub</source>
        <translation>中间库 ID</translation>
    </message>
    <message>
        <source>Request logs</source>
        <translation>请求日志</translation>
    </message>
    <message>
        <source>Old versions</source>
        <translation>历史版本</translation>
    </message>
    <message>
        <source>The hub uses %1, of which %2 is free for new rows.</source>
        <translation>中间库占用 %1，其中 %2 可供新数据复用。</translation>
    </message>
    <message>
        <source>Nothing is old enough to be pruned.</source>
        <translation>没有过期数据需要清理。</translation>
    </message>
    <message numerus="yes">
        <source>Pruned %Ln row(s), about %1.</source>
        <translation>
            <numerusform>已清理 %Ln 行，约 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pruning would remove %Ln row(s), about %1.</source>
        <translation>
            <numerusform>可清理 %Ln 行，约 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Forever</source>
        <translation>永久</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史数据</translation>
    </message>
    <message>
        <source>Kept for</source>
        <translation>保留期限</translation>
    </message>
    <message>
        <source>Older rows</source>
        <translation>过期行数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Read every row once. A full init writes nothing to the target.</source>
        <translation>将所有行读取一遍。全量初始化不会向目标写入任何数据。</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 read %Ln row(s) at %2.</source>
        <translation>
            <numerusform>批次 %1 于 %2 读取了 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Batch %1 found no difference from %2, and no row to adopt.</source>
        <translation>批次 %1 与%2比对无差异，也没有待认领的行。</translation>
    </message>
    <message>
        <source>Batch %1 left differences (%2) and rows to adopt (%3). Resolve them, then compare again.</source>
        <translation>批次 %1 仍有差异（%2）和待认领的行（%3）。请处理后重新比对。</translation>
    </message>
    <message>
        <source>Compare with the target or its export, and adopt its existing rows to avoid duplicates.</source>
        <translation>与目标或其导出文件比对，并认领目标中已有的行，避免重复创建。</translation>
    </message>
    <message>
        <source>Compare the hub with the source.</source>
        <translation>比对中间库与源系统。</translation>
    </message>
    <message>
        <source>%1 was confirmed at %2.</source>
        <translation>已于 %2 确认水位 %1。</translation>
    </message>
    <message>
        <source>Pulls will read changes made after %1. Confirm this watermark, or change it first.</source>
        <translation>增量拉取将获取 %1 之后的变更。请确认该水位，或先行调整。</translation>
    </message>
    <message>
        <source>The full init sets the watermark.</source>
        <translation>由全量初始化设定。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln consecutive day(s) had no unfinished reads and no drift, up to %1.</source>
        <translation>
            <numerusform>截至 %1，已连续 %Ln 天没有未完成的读取，也没有偏差。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pull hourly for 3 to 5 days, with a comparison every night and no delivery.</source>
        <translation>每小时拉取一次，每晚比对，不推送，持续 3 至 5 天。</translation>
    </message>
    <message>
        <source>The pulls had no problems. Reconcile or validate once to verify that they miss no rows.</source>
        <translation>拉取均正常。请执行一次对账或全量校验，以证实没有遗漏。</translation>
    </message>
    <message>
        <source>%1 of %2 consecutive days with no unfinished reads and no drift.</source>
        <translation>已连续 %1 天没有未完成的读取，也没有偏差（共需 %2 天）。</translation>
    </message>
    <message>
        <source>Not yet scheduled for production: %1.</source>
        <translation>尚未配置正式运行所需的调度：%1。</translation>
    </message>
    <message>
        <source>Its schedules are configured but turned off.</source>
        <translation>调度已就绪，尚未开启。</translation>
    </message>
    <message>
        <source>Its schedules have been on since %1.</source>
        <translation>调度已于 %1 开启。</translation>
    </message>
    <message>
        <source>Skipped at %1: %2</source>
        <translation>已于 %1 跳过：%2</translation>
    </message>
    <message>
        <source>Full init, with writes off</source>
        <translation>全量初始化（不写目标）</translation>
    </message>
    <message>
        <source>Reconcile, and adopt</source>
        <translation>对账并认领</translation>
    </message>
    <message>
        <source>Confirm the starting watermark</source>
        <translation>确认起始水位</translation>
    </message>
    <message>
        <source>Trial at low frequency</source>
        <translation>低频试运行</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>正式运行</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>拉取次数</translation>
    </message>
    <message>
        <source>New or changed</source>
        <translation>新增或变更</translation>
    </message>
    <message>
        <source>Unfinished reads</source>
        <translation>未完成的读取</translation>
    </message>
    <message>
        <source>Modification times</source>
        <translation>修改时间范围</translation>
    </message>
    <message>
        <source>must name a strategy that pulls its own records</source>
        <translation>必须指定一个自行拉取记录的方案</translation>
    </message>
    <message>
        <source>must be deliver or reconcile, because &quot;%1&quot; reads the source</source>
        <translation>必须是 deliver 或 reconcile，因为读取由“%1”负责</translation>
    </message>
    <message>
        <source>there is no dictionary &quot;%1&quot;</source>
        <translation>字典“%1”不存在</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no target, so it has no target IDs; specify the field to return, as in lookup:%1,name</source>
        <translation>“%1”没有目标，也就没有目标 ID；请指定要取的字段，如 lookup:%1,name</translation>
    </message>
    <message>
        <source>uses a mapped field that depends on this strategy&apos;s mapping; use the source field instead, as in source.%1</source>
        <translation>所取的映射字段又依赖本方案的映射结果；请改取源字段，如 source.%1</translation>
    </message>
    <message>
        <source>there is no strategy &quot;%1&quot;</source>
        <translation>方案“%1”不存在</translation>
    </message>
    <message>
        <source>mapped rows are stored, so put the secret in the target&apos;s request, not in a field</source>
        <translation>映射后的行会被保存，因此密钥应放在目标的请求中，不能放在字段里</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used by: %2</source>
        <translation>“%1”正被以下方案使用：%2</translation>
    </message>
    <message>
        <source>Change or remove those strategies first.</source>
        <translation>请先修改或删除这些方案。</translation>
    </message>
    <message>
        <source>must be two values separated by a comma</source>
        <translation>必须是以逗号分隔的两个值</translation>
    </message>
    <message>
        <source>is compared literally and cannot contain a {{template}}</source>
        <translation>按原样比较，不能包含 {{template}}</translation>
    </message>
    <message>
        <source>must be a list of groups, each a list of clauses: [[{…}]]</source>
        <translation>必须是条件组的列表，每组又是条件的列表，形如 [[{…}]]</translation>
    </message>
    <message>
        <source>outside the row filter</source>
        <translation>不满足行过滤条件</translation>
    </message>
    <message>
        <source>creates a dependency cycle: %1</source>
        <translation>形成循环依赖（%1）</translation>
    </message>
    <message>
        <source>Pull every 15 minutes in the daytime</source>
        <translation>白天每 15 分钟拉取</translation>
    </message>
    <message>
        <source>Pull at minutes 0, 16, 32 and 48 in the daytime</source>
        <translation>白天每小时的第 0、16、32、48 分钟拉取</translation>
    </message>
    <message>
        <source>Pull every 5 minutes in the daytime, from 08:02</source>
        <translation>白天自 08:02 起每 5 分钟拉取</translation>
    </message>
    <message>
        <source>Pull at midnight and noon</source>
        <translation>每天 0 点和 12 点拉取</translation>
    </message>
    <message>
        <source>Compensate every night</source>
        <translation>每晚补漏</translation>
    </message>
    <message>
        <source>Validate every Sunday</source>
        <translation>每周日全量校验</translation>
    </message>
    <message>
        <source>Deliver every 5 minutes</source>
        <translation>每 5 分钟推送</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>增量拉取</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>全量校验</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone such as Asia/Shanghai or UTC+08:00</source>
        <translation>“%1”不是有效的时区，应形如 Asia/Shanghai 或 UTC+08:00</translation>
    </message>
    <message>
        <source>only a compensation can set the hours to read back</source>
        <translation>只有补漏才能设置回溯小时数</translation>
    </message>
    <message>
        <source>only a reconciliation can set what to compare with</source>
        <translation>只有对账才能指定比对方</translation>
    </message>
    <message>
        <source>reads back %1 h, but its runs are up to %2 apart, so some changes are never read again</source>
        <translation>只回溯 %1 小时，而两次运行最长相隔 %2，部分变更永远不会被重读</translation>
    </message>
    <message>
        <source>Read back %1 h</source>
        <translation>回溯 %1 小时</translation>
    </message>
    <message>
        <source>no schedule reads the day again after the pulls, so a change that appears after the overlap is missed</source>
        <translation>只做增量轮询，之后不再重读当天数据；源系统中延迟出现的变更一旦超出重叠时长就会漏掉</translation>
    </message>
    <message>
        <source>Add a nightly compensation</source>
        <translation>添加每晚补漏</translation>
    </message>
    <message numerus="yes">
        <source>needs %Ln call(s) per run, as often as every %1; together with this strategy&apos;s other schedules, this exceeds the connection&apos;s rate limit of %2 per minute</source>
        <translation>
            <numerusform>每次运行需调用 %Ln 次，最短间隔 %1，加上本方案的其他调度，将超出该连接每分钟 %2 次的调用配额</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>needs %Ln call(s) per run, as often as every %1, which exceeds the connection&apos;s rate limit of %2 per minute</source>
        <translation>
            <numerusform>每次运行需调用 %Ln 次，最短间隔 %1，将超出该连接每分钟 %2 次的调用配额</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, of which other strategies use %2</source>
        <translation>%1，其中 %2 次已被其他方案占用</translation>
    </message>
    <message>
        <source>Slow down to %1</source>
        <translation>降频为 %1</translation>
    </message>
    <message>
        <source>has the same name as the page position parameter</source>
        <translation>与位置参数重名</translation>
    </message>
    <message>
        <source>DAYS_AGO_n cannot be the end time, because the watermark would move past unread rows; use CURRENT_TIME</source>
        <translation>DAYS_AGO_n 不能作为时间窗口的终点，否则水位会越过未读的行；请使用 CURRENT_TIME</translation>
    </message>
    <message>
        <source>would store a secret in plain text; use the connection&apos;s authentication or a secret variable</source>
        <translation>会以明文保存密钥；请使用连接的登录认证或密钥变量</translation>
    </message>
    <message>
        <source>must start with /; it is appended to the connection&apos;s address</source>
        <translation>必须以 / 开头，会拼接在连接地址之后</translation>
    </message>
    <message>
        <source>Nothing is mapped or delivered until this is corrected: %1</source>
        <translation>更正以下问题之前，不会映射或推送任何数据。%1</translation>
    </message>
    <message>
        <source>The last delivery stopped: %1</source>
        <translation>上次推送已中止。%1</translation>
    </message>
    <message>
        <source>Needs full init</source>
        <translation>待初始化</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要处理</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>No schedule</source>
        <translation>尚未配置调度</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Removing &quot;%1&quot; deletes its runs and its delivery state. The records remain in &quot;%2&quot;.</source>
        <translation>删除“%1”会清除其运行历史及已知的目标状态。数据记录仍保留在“%2”中。</translation>
    </message>
    <message numerus="yes">
        <source>Removing &quot;%1&quot; deletes its %Ln record(s), their history and its runs from the hub.</source>
        <translation>
            <numerusform>删除“%1”会从中间库清除其 %Ln 条记录、记录的历史版本以及运行历史。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>“%1”不是有效的时间。</translation>
    </message>
    <message>
        <source>Write the year first, as in 2027-01-05 08:00 or 2027-01-05T00:00:00Z, or use a phrase such as &quot;3 days ago&quot;.</source>
        <translation>请以年份开头，如 2027-01-05 08:00 或 2027-01-05T00:00:00Z，也可以写 &quot;3 days ago&quot;。</translation>
    </message>
    <message>
        <source>The start time must be in the past and before the end time.</source>
        <translation>起始时间必须早于当前时间和结束时间。</translation>
    </message>
    <message>
        <source>%1 is in the future, so no pull has read up to it.</source>
        <translation>%1 是未来的时间，不可能已拉取到该时间。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>First pulled</source>
        <translation>首次拉取</translation>
    </message>
    <message>
        <source>Reappeared at the source</source>
        <translation>在源系统中重新出现</translation>
    </message>
    <message>
        <source>Enabled at the source</source>
        <translation>在源系统中启用</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>在“%2”中%1，%3</translation>
    </message>
    <message>
        <source>Its target ID is %1</source>
        <translation>在目标中的 ID 为 %1</translation>
    </message>
    <message>
        <source>Mapped by %1 from batch %2</source>
        <translation>由“%1”根据批次 %2 的数据映射</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，使用%2</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>is missing, and no preset is set</source>
        <translation>请填写，或指定预设</translation>
    </message>
    <message>
        <source>must be two different times of day, such as 22:00-06:00</source>
        <translation>必须是一天中两个不同的时刻，如 22:00-06:00</translation>
    </message>
    <message>
        <source>is missing, and is needed to fetch details</source>
        <translation>请填写，获取详情需要此项</translation>
    </message>
    <message>
        <source>this source has no encrypted fields</source>
        <translation>此源系统没有加密字段</translation>
    </message>
    <message>
        <source>using the newest time seen (LAST_SYNC_VALUE) requires source.modified, or fetch_details if the detail has a modification time</source>
        <translation>使用已读到的最新时间（LAST_SYNC_VALUE）需要设置 source.modified；若详情中带修改时间，也可设置 fetch_details</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the records of &quot;%2&quot; and does not read a source itself.</source>
        <translation>“%1”的记录来自“%2”，自身不读取源系统。</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot; for this.</source>
        <translation>请对“%1”执行此操作。</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自“%1”</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖范围</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>触发方式</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>源系统计数</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>实收</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>耗时（毫秒）</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Set aside because</source>
        <translation>搁置原因</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>Manual: %1</source>
        <translation>手动：%1</translation>
    </message>
    <message>
        <source>Set at</source>
        <translation>设置时间</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>变更来源</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>is only for a batch, whose body has {{ROWS}}</source>
        <translation>仅适用于请求体含 {{ROWS}} 的批量推送</translation>
    </message>
    <message>
        <source>a new row has no TARGET_ID yet; put this path in the update request</source>
        <translation>新增的行还没有 TARGET_ID；请把此路径放在更新请求中</translation>
    </message>
    <message>
        <source>is missing: without it or an ID, a refused row would be counted as sent</source>
        <translation>请填写，既无此项又无 ID 时，被拒绝的行会被误判为已推送</translation>
    </message>
    <message>
        <source>is missing, and TARGET_ID needs it</source>
        <translation>请填写，TARGET_ID 需要此项</translation>
    </message>
    <message>
        <source>must contain {{ROWS}} to mark the position of the batch&apos;s rows</source>
        <translation>必须用 {{ROWS}} 标出批量数据的位置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the mapped fields</source>
        <translation>“%1”不是已映射的字段</translation>
    </message>
    <message>
        <source>must either set columns or delete the row</source>
        <translation>必须在设置列值和删除该行之间二选一</translation>
    </message>
    <message>
        <source>requires the target to define how a row is disabled</source>
        <translation>需要在目标中配置行的禁用方式</translation>
    </message>
    <message>
        <source>must be keep or disable</source>
        <translation>必须是 keep 或 disable</translation>
    </message>
    <message>
        <source>&quot;secret&quot; must be a name with only capital letters, digits and _, never the secret value</source>
        <translation>&quot;secret&quot; 应填写由大写字母、数字和 _ 组成的名称，切勿填写密钥值</translation>
    </message>
    <message>
        <source>a name can contain only letters, digits and _</source>
        <translation>名称只能包含字母、数字和 _</translation>
    </message>
    <message>
        <source>this name is used by a built-in variable</source>
        <translation>与 Tidemark 内置变量重名</translation>
    </message>
    <message>
        <source>Deliver only %1</source>
        <translation>仅推送 %1</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下次运行</translation>
    </message>
    <message>
        <source>Runs after</source>
        <translation>前置方案</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末次</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation>跳过原因</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>情况说明</translation>
    </message>
    <message>
        <source>Last call</source>
        <translation>上次调用</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>再次提醒</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Complete: the source&apos;s list was read to the end.</source>
        <translation>已证实完整：已一直读到源系统给出的列表末尾。</translation>
    </message>
    <message>
        <source>Complete: the source reported no rows in this time window.</source>
        <translation>已证实完整：源系统在此时间窗口内的计数为 0。</translation>
    </message>
    <message>
        <source>Complete: each slice matched the source&apos;s total, although the total for the whole time window was %1 at first.</source>
        <translation>已证实完整：各分片均与源系统的计数一致，不过整个时间窗口最初的计数为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Complete: the source reported %Ln row(s), and all are accounted for.</source>
        <translation>
            <numerusform>已证实完整：源系统计数 %Ln 行，无一遗漏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln slice(s) had to be read again to verify this.</source>
        <translation>
            <numerusform>%1为此重读了 %Ln 个分片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) sent</source>
        <translation>
            <numerusform>已推送 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 held</source>
        <translation>%1，挂起 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 failed</source>
        <translation>%1，失败 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 waiting</source>
        <translation>%1，%2 行等待中</translation>
    </message>
    <message>
        <source>Still sending.</source>
        <translation>仍在推送。</translation>
    </message>
    <message>
        <source>The delivery stopped early. No rows are lost: the next delivery continues from here.</source>
        <translation>推送中途停止。数据不会丢失，下次推送将从此处继续。</translation>
    </message>
    <message>
        <source>The target had accepted all pending rows when the delivery ended.</source>
        <translation>结束时，所有应推送的行均已被目标接收。</translation>
    </message>
    <message>
        <source>Still repairing.</source>
        <translation>仍在修复。</translation>
    </message>
    <message>
        <source>Still comparing.</source>
        <translation>仍在比对。</translation>
    </message>
    <message>
        <source>The repair stopped early. The completed repairs are saved.</source>
        <translation>修复中途停止，已修复的内容已保存。</translation>
    </message>
    <message>
        <source>The comparison stopped early, so it has no results.</source>
        <translation>比对中途停止，无法对任何行给出结论。</translation>
    </message>
    <message>
        <source>Unproven: %1</source>
        <translation>未证实：%1</translation>
    </message>
    <message>
        <source>The hub is repaired. Rows that the target needs are sent in a separate delivery.</source>
        <translation>中间库已修复。目标所需的行将另行推送。</translation>
    </message>
    <message numerus="yes">
        <source>All sides were fully read, and %Ln row(s) were compared.</source>
        <translation>
            <numerusform>各方数据均已完整读取，共比对 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kingdee YXC</source>
        <translation>金蝶云·星辰</translation>
    </message>
    <message>
        <source>Kingdee Cloud Galaxy</source>
        <translation>金蝶云·星空</translation>
    </message>
    <message>
        <source>REST API</source>
        <translation>REST API</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>全量校验</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Unproven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>已证实完整</translation>
    </message>
    <message>
        <source>Fully read</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>已拆分</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>已重读</translation>
    </message>
    <message>
        <source>Rows missing</source>
        <translation>缺行</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Catch-up</source>
        <translation>补跑</translation>
    </message>
    <message>
        <source>After a pull</source>
        <translation>拉取后</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>No time filter</source>
        <translation>不限时间</translation>
    </message>
    <message>
        <source>All before %1</source>
        <translation>%1 之前的全部</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Missing at source</source>
        <translation>源系统中缺失</translation>
    </message>
    <message>
        <source>%1, undated</source>
        <translation>%1，无时间戳</translation>
    </message>
    <message>
        <source>%1, shared code</source>
        <translation>%1，编码重复</translation>
    </message>
    <message>
        <source>%1, batch %2: deleted</source>
        <translation>%1，批次 %2：已删除</translation>
    </message>
    <message>
        <source>%1, batch %2: disabled</source>
        <translation>%1，批次 %2：已禁用</translation>
    </message>
    <message>
        <source>%1, batch %2</source>
        <translation>%1，批次 %2</translation>
    </message>
    <message>
        <source>Version %1, saved %2</source>
        <translation>版本 %1，保存于 %2</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已证实完整</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已推送</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>无差异</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln 处差异</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) to repair: %1 pulled, %2 deleted</source>
        <translation>
            <numerusform>共 %Ln 行需修复，已拉取 %1 行，已删除 %2 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s): %1 new, %2 changed</source>
        <translation>
            <numerusform>共 %Ln 行，新增 %1 行，变更 %2 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 set aside</source>
        <translation>%1，搁置 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 deleted</source>
        <translation>%1，删除 %2 行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln row(s)</source>
        <translation>
            <numerusform>%1 / %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，剩余 %2</translation>
    </message>
    <message>
        <source>The source or its connection has changed since the last full init, so older rows may be unread. Run a full init.</source>
        <translation>上次全量初始化后，源系统或其连接已变更，较早的行可能尚未读取。请执行全量初始化。</translation>
    </message>
    <message>
        <source>No run has read the rows last modified before %1.</source>
        <translation>最后修改时间早于 %1 的行尚未被读取过。</translation>
    </message>
    <message>
        <source>No run has read the rows last modified from %1 to %2.</source>
        <translation>最后修改时间在 %1 至 %2 之间的行尚未被读取过。</translation>
    </message>
    <message>
        <source>Incomplete: %1 The rows received are stored, and the watermark has not moved past the unread rows.</source>
        <translation>不完整：%1已收到的行均已保存，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>Still reading; the verdict is shown when the run ends.</source>
        <translation>仍在读取，结束后给出结论。</translation>
    </message>
    <message>
        <source>Failed before the read was complete. The rows received are stored, and the watermark has not moved past the unread rows.</source>
        <translation>尚未读完即失败。已收到的行均已保存，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>Cancelled. The rows received are stored, and the watermark has not moved past the unread rows.</source>
        <translation>已取消。已收到的行均已保存，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>Interrupted: the process exited or could not write. The stored rows are intact, and the watermark has not moved past the unread rows.</source>
        <translation>已中断：程序退出或无法写入。已保存的数据完好，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>%1: %2, in %3.
%4</source>
        <translation>%1：%2，耗时 %3。
%4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be mapped yet.</source>
        <translation>
            <numerusform>%Ln 行暂时无法映射。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target refused or did not respond to %Ln row(s).</source>
        <translation>
            <numerusform>有 %Ln 行被目标拒绝或未得到响应。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1失败。%2</translation>
    </message>
    <message>
        <source>%1 was interrupted because its process exited.</source>
        <translation>%1因程序退出而中断。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web API query.</source>
        <translation>“%1”不是 Web API 查询。</translation>
    </message>
    <message>
        <source>Import the source&apos;s action, alone or as {&quot;source&quot;: …, &quot;target&quot;: …}.</source>
        <translation>请导入源系统的动作，可单独导入，也可写成 {&quot;source&quot;: …, &quot;target&quot;: …}。</translation>
    </message>
    <message>
        <source>A strategy must read from a web API.</source>
        <translation>方案需要从 Web API 读取数据。</translation>
    </message>
    <message>
        <source>It appears twice; the first one is used.</source>
        <translation>重复出现，以第一个为准。</translation>
    </message>
    <message>
        <source>A row with a known ID always updates its record.</source>
        <translation>ID 已存在的行始终更新对应记录。</translation>
    </message>
    <message>
        <source>Rows are stored in full, so no data model is needed.</source>
        <translation>整行原样保存，无需建模。</translation>
    </message>
    <message>
        <source>It is not sent, so more rows may be read: %1.</source>
        <translation>不发送此项（%1），因此可能读到更多的行。</translation>
    </message>
    <message>
        <source>Sent as %1.</source>
        <translation>以 %1 发送。</translation>
    </message>
    <message>
        <source>%1 rows per page instead of %2: larger pages are silently truncated.</source>
        <translation>每页 %1 行，而非 %2 行：超出部分会被截断且没有任何提示。</translation>
    </message>
    <message>
        <source>%1 rows per page instead of %2: small pages waste calls and can skip rows.</source>
        <translation>每页 %1 行，而非 %2 行：分页过小既浪费调用次数，翻页时也容易漏行。</translation>
    </message>
    <message>
        <source>%1 rows per page.</source>
        <translation>每页 %1 行。</translation>
    </message>
    <message>
        <source>Taken from each row&apos;s %1.</source>
        <translation>取自每行的 %1。</translation>
    </message>
    <message>
        <source>It does not refer to a single field of a row.</source>
        <translation>未指向行中的单个字段。</translation>
    </message>
    <message>
        <source>This API&apos;s response format is already known.</source>
        <translation>此 API 的响应结构已知。</translation>
    </message>
    <message>
        <source>The connection sets this header automatically.</source>
        <translation>此请求头由连接自动填写。</translation>
    </message>
    <message>
        <source>It cannot be sent as a header.</source>
        <translation>无法作为请求头发送。</translation>
    </message>
    <message>
        <source>Position %1 in the run order.</source>
        <translation>运行顺序为第 %1 位。</translation>
    </message>
    <message>
        <source>It is not a valid position in the run order.</source>
        <translation>不是有效的运行序号。</translation>
    </message>
    <message>
        <source>Used as the strategy&apos;s name, unless you specify another.</source>
        <translation>用作方案名称，除非另行指定。</translation>
    </message>
    <message>
        <source>The list contains no definitions.</source>
        <translation>列表中没有任何定义。</translation>
    </message>
    <message>
        <source>definition %1: %2</source>
        <translation>定义 %1 中，%2</translation>
    </message>
    <message>
        <source>A credential is never stored in a strategy. The connection signs in with its own secret.</source>
        <translation>方案中从不保存凭据。连接使用自己的密钥登录。</translation>
    </message>
    <message>
        <source>A list of fields was expected here.</source>
        <translation>此处应为字段列表。</translation>
    </message>
    <message>
        <source>This item has no field name.</source>
        <translation>此项未指定字段。</translation>
    </message>
    <message>
        <source>Tidemark does not use this key.</source>
        <translation>Tidemark 用不到此键。</translation>
    </message>
    <message>
        <source>A container for its child fields.</source>
        <translation>用于容纳其下级字段。</translation>
    </message>
    <message>
        <source>Its child fields are sent instead.</source>
        <translation>改为发送其下级字段。</translation>
    </message>
    <message>
        <source>This parser is unknown, so the value is sent unchanged.</source>
        <translation>无法识别此解析器，值将按原样发送。</translation>
    </message>
    <message>
        <source>The fields&apos; %1 are only descriptions for Qeasy&apos;s forms.</source>
        <translation>字段的 %1 仅用于轻易云表单中的说明。</translation>
    </message>
    <message>
        <source>It is neither a parameter of this query nor a field of a form.</source>
        <translation>既不是此查询的参数，也不是表单的字段。</translation>
    </message>
    <message>
        <source>Read as the field %1.</source>
        <translation>作为字段 %1 读取。</translation>
    </message>
    <message>
        <source>All rows are read in key order, so edits cannot shift the pages.</source>
        <translation>按键的顺序读取所有行，避免数据修改导致分页错位。</translation>
    </message>
    <message>
        <source>Rows are identified by %1, which is unique and never changes.</source>
        <translation>以 %1 区分各行，该字段不会变化，也不会重复。</translation>
    </message>
    <message>
        <source>A query of a Galaxy form.</source>
        <translation>金蝶云·星空表单查询。</translation>
    </message>
    <message>
        <source>Uses the preset &quot;%1&quot;, including its time window, paging and handling of disabled rows.</source>
        <translation>使用预设“%1”，包括其时间窗口、分页及禁用行的读取方式。</translation>
    </message>
    <message>
        <source>The fields in the definition are read, plus those that the strategy needs.</source>
        <translation>读取定义中列出的字段，以及方案所需的字段。</translation>
    </message>
    <message>
        <source>The time window filters on %1, with a start and an end time.</source>
        <translation>时间窗口基于 %1，两端均有边界。</translation>
    </message>
    <message>
        <source>The time window filters on %1 instead of %2, so that later edits are detected.</source>
        <translation>时间窗口基于 %1 而非 %2，以便读到后续的修改。</translation>
    </message>
    <message>
        <source>Both enabled and disabled rows are read, to detect when a row is disabled.</source>
        <translation>启用和禁用的行都会读取，否则无法发现禁用操作。</translation>
    </message>
    <message>
        <source>Text was expected here.</source>
        <translation>此处应为文本。</translation>
    </message>
    <message>
        <source>It is not mapped, so rows will not have this field: %1.</source>
        <translation>未映射（%1），行中将不含此字段。</translation>
    </message>
    <message>
        <source>Mapped as %1, using %2 as the source&apos;s list of lines.</source>
        <translation>映射为 %1，并将 %2 视为源数据的明细行列表。</translation>
    </message>
    <message>
        <source>Mapped as %1. If the lookup finds nothing, the row is held instead of being sent without the value.</source>
        <translation>映射为 %1。关联查找无结果的行将挂起，不会缺少该值就推送。</translation>
    </message>
    <message>
        <source>Mapped as %1.</source>
        <translation>映射为 %1。</translation>
    </message>
    <message>
        <source>%1 belongs to an outer list of lines</source>
        <translation>%1 属于外层的明细行列表</translation>
    </message>
    <message>
        <source>%1 changes with every run, but a mapped row can depend only on its record</source>
        <translation>%1 每次运行都会变化，而映射结果只能取决于记录本身</translation>
    </message>
    <message>
        <source>the lookup refers to &quot;%1&quot;, but no strategy has that name or ID</source>
        <translation>没有名称或 ID 为“%1”的方案可供关联查找</translation>
    </message>
    <message>
        <source>its parser is supported only for constants</source>
        <translation>其解析器在此处只能用于常量</translation>
    </message>
    <message>
        <source>It was not converted to a row filter, so all rows pass: %1.</source>
        <translation>未据此生成行过滤（%1），所有行都会通过。</translation>
    </message>
    <message>
        <source>Converted to the row filter. Rows that do not match stay in the hub and are not sent.</source>
        <translation>用作行过滤。不满足条件的行保留在中间库，但不推送。</translation>
    </message>
    <message>
        <source>The definition needs a %1 connection, but there is none.</source>
        <translation>此定义需要 %1 连接，但目前没有。</translation>
    </message>
    <message>
        <source>Add one first.</source>
        <translation>请先添加。</translation>
    </message>
    <message>
        <source>There are several %1 connections.</source>
        <translation>存在多个 %1 连接。</translation>
    </message>
    <message>
        <source>Choose the connection: %1.</source>
        <translation>请选择连接：%1。</translation>
    </message>
    <message>
        <source>There is no %1 connection &quot;%2&quot;.</source>
        <translation>%1 连接“%2”不存在。</translation>
    </message>
    <message>
        <source>The definition does not specify this, so the strategy keeps its current setting.</source>
        <translation>定义中未指定，方案保留现有设置。</translation>
    </message>
    <message>
        <source>There is already a strategy &quot;%1&quot;, which was not imported from this API and connection.</source>
        <translation>方案“%1”已存在，且不是从此 API 和连接导入的。</translation>
    </message>
    <message>
        <source>Choose another name, or remove that strategy first.</source>
        <translation>请换一个名称，或先删除该方案。</translation>
    </message>
    <message>
        <source>Named &quot;%1&quot;, because another strategy is named &quot;%2&quot;.</source>
        <translation>“%2”已被其他方案占用，因此命名为“%1”。</translation>
    </message>
    <message>
        <source>Update of &quot;%1&quot; on &quot;%2&quot;</source>
        <translation>更新方案“%1”（连接“%2”）</translation>
    </message>
    <message>
        <source>New strategy &quot;%1&quot; on &quot;%2&quot;</source>
        <translation>新建方案“%1”（连接“%2”）</translation>
    </message>
    <message numerus="yes">
        <source>One name cannot be used for %Ln definition(s).</source>
        <translation>
            <numerusform>%Ln 个定义不能共用一个名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>Omit the name, or add a &quot;name&quot; next to each &quot;source&quot;.</source>
        <translation>请不要指定名称，或在每个 &quot;source&quot; 旁各写一个 &quot;name&quot;。</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Kept, not applied</source>
        <translation>已保留，未生效</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>The next cursor is assumed to be at %1. Check this: if it is wrong, only the first page is read.</source>
        <translation>推定下一页游标位于 %1。请核实：如果不对，将只能读到第一页。</translation>
    </message>
    <message>
        <source>All pages are read, starting from %1.</source>
        <translation>读取所有分页，从 %1 开始计数。</translation>
    </message>
    <message>
        <source>No field looks like a page number, offset or cursor, so one call is assumed to return all rows.</source>
        <translation>未发现类似页码、偏移量或游标的字段，推定一次调用即返回所有行。</translation>
    </message>
    <message>
        <source>A response is successful when %1 is %2.</source>
        <translation>%1 为 %2 时视为响应成功。</translation>
    </message>
    <message>
        <source>The rows are at %1.</source>
        <translation>数据行位于 %1。</translation>
    </message>
    <message>
        <source>The total is at %1.</source>
        <translation>总行数位于 %1。</translation>
    </message>
    <message>
        <source>The definition has no success condition, so any response with a list of rows counts as successful.</source>
        <translation>定义中未指定成功条件，响应只要带有行列表即视为成功。</translation>
    </message>
    <message>
        <source>The definition does not specify the path to the rows, so data.list is assumed. If that is wrong, the first run fails and reports where it found a list.</source>
        <translation>定义中未指定数据行的位置，将尝试 data.list。如果不对，首次运行会失败，并提示在何处发现了列表。</translation>
    </message>
    <message>
        <source>The definition does not specify the path to the total, so data.total is assumed. If that is wrong, the first run fails.</source>
        <translation>定义中未指定总行数的位置，将尝试 data.total。如果不对，首次运行会失败。</translation>
    </message>
    <message>
        <source>The definition specifies no total, so a run cannot prove that it read all rows.</source>
        <translation>定义中未指定总行数，运行时无法证实已读取所有行。</translation>
    </message>
    <message>
        <source>The path %1 is appended to the connection&apos;s address.</source>
        <translation>调用连接地址下的路径 %1。</translation>
    </message>
    <message>
        <source>It was not converted to a schedule: %1</source>
        <translation>未据此生成调度。%1</translation>
    </message>
    <message>
        <source>The compensation at %1 covers this too.</source>
        <translation>按 %1 执行的补漏已涵盖此项。</translation>
    </message>
    <message>
        <source>%1, at %2.</source>
        <translation>%1，按 %2 执行。</translation>
    </message>
    <message>
        <source>%1 Schedules do not support seconds.</source>
        <translation>%1调度不支持秒。</translation>
    </message>
    <message>
        <source>A pull</source>
        <translation>增量拉取</translation>
    </message>
    <message>
        <source>It has no valid cron expression, so it was not converted to a compensation.</source>
        <translation>没有有效的 cron 表达式，因此未生成补漏。</translation>
    </message>
    <message numerus="yes">
        <source>The compensation reads back %Ln hour(s).</source>
        <translation>
            <numerusform>补漏回溯 %Ln 小时。</numerusform>
        </translation>
    </message>
    <message>
        <source>The compensation reads up to the present.</source>
        <translation>补漏读取到当前时间为止。</translation>
    </message>
    <message>
        <source>A compensation sends the strategy&apos;s own parameters.</source>
        <translation>补漏使用方案自身的参数。</translation>
    </message>
    <message>
        <source>No DAYS_AGO_n specifies how far back to read, so one day is assumed.</source>
        <translation>没有 DAYS_AGO_n 指明回溯多久，按一天处理。</translation>
    </message>
    <message>
        <source>A compensation</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>A delivery</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>The rows are stored only in the hub.</source>
        <translation>数据只写入中间库。</translation>
    </message>
    <message>
        <source>This target writes nothing.</source>
        <translation>此目标不写入任何数据。</translation>
    </message>
    <message>
        <source>A compensation of the last day</source>
        <translation>对最近一天补漏</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the path of a plain REST API</source>
        <translation>“%1”不是普通 REST API 的路径</translation>
    </message>
    <message>
        <source>The definition has no success condition, so any HTTP 2xx counts as successful. If the target reports errors in 2xx responses, set the condition on the Target tab.</source>
        <translation>定义中未指定成功条件，任何 HTTP 2xx 均视为成功。如果目标会在这类响应中拒绝数据，请在“目标”选项卡中设置判断方式。</translation>
    </message>
    <message>
        <source>A row that is disabled at the source is not sent.</source>
        <translation>在源系统中已禁用的行不推送。</translation>
    </message>
    <message>
        <source>Rows are delivered to %1 on &quot;%2&quot;.</source>
        <translation>数据推送到“%2”的 %1。</translation>
    </message>
    <message>
        <source>Delivery does not need it.</source>
        <translation>推送不需要此项。</translation>
    </message>
    <message>
        <source>On the Target tab, set the path to the ID in the response.</source>
        <translation>请在“目标”选项卡中指定 ID 在响应中的位置。</translation>
    </message>
    <message>
        <source>It is not sent; set an envelope on the Target tab.</source>
        <translation>不发送此项；请求的外层结构在“目标”选项卡中设置。</translation>
    </message>
    <message>
        <source>%1 cannot be used to write rows</source>
        <translation>不能用 %1 写入数据</translation>
    </message>
    <message>
        <source>its request has no field to send</source>
        <translation>其请求中没有可发送的字段</translation>
    </message>
    <message>
        <source>It was not converted to a target: %1.</source>
        <translation>未据此生成目标（%1）。</translation>
    </message>
    <message>
        <source>LAST_SYNC_TIME is used, because the definition does not specify which field LAST_SYNC_VALUE comes from.</source>
        <translation>定义中未指明 LAST_SYNC_VALUE 取自行中的哪个字段，因此改用 LAST_SYNC_TIME。</translation>
    </message>
    <message numerus="yes">
        <source>%1 became LAST_SYNC_TIME with an overlap of %Ln day(s), so that a longer pause loses no rows.</source>
        <translation>
            <numerusform>%1 已改为 LAST_SYNC_TIME 并重叠 %Ln 天，这样即使暂停更久也不会漏行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The time window ends at CURRENT_TIME; otherwise the watermark would move past unread rows.</source>
        <translation>时间窗口以 CURRENT_TIME 为终点，否则水位会越过未读的行。</translation>
    </message>
    <message>
        <source>LAST_SYNC_VALUE can only be a time here</source>
        <translation>LAST_SYNC_VALUE 在此处只能是时间</translation>
    </message>
    <message>
        <source>Sent as %1: Kingdee expects the time window in milliseconds, and returns the wrong rows for any other format.</source>
        <translation>以 %1 发送：金蝶要求时间窗口以毫秒为单位，否则返回的数据不正确。</translation>
    </message>
    <message>
        <source>Enabled and disabled rows are read.</source>
        <translation>启用和禁用的行都会读取。</translation>
    </message>
    <message>
        <source>The time window filters on the modification time instead, so that later edits are detected.</source>
        <translation>时间窗口改为基于修改时间，以便读到后续的修改。</translation>
    </message>
    <message>
        <source>No preset matches this path. It is assumed to have the same paging and response format as other Kingdee lists; check whether it hides disabled rows.</source>
        <translation>此路径没有对应的预设。推定其分页和响应与金蝶的其他列表相同；请核实它是否会隐藏已禁用的行。</translation>
    </message>
    <message>
        <source>GET is used: a POST to a Kingdee list path saves a record.</source>
        <translation>使用 GET：对金蝶的列表路径发 POST 会保存记录。</translation>
    </message>
    <message>
        <source>Disabled rows are read too. Kingdee hides them by default, so Tidemark would otherwise not notice when a row is disabled.</source>
        <translation>已禁用的行也会读取。金蝶默认不返回这些行，不读取就无法发现禁用操作。</translation>
    </message>
    <message>
        <source>Comparing the rows.</source>
        <translation>正在比对数据。</translation>
    </message>
    <message>
        <source>Reading %1.</source>
        <translation>正在读取“%1”。</translation>
    </message>
    <message>
        <source>No column matches these fields, so they are not compared: %1</source>
        <translation>以下字段没有对应的列，不参与比对：%1</translation>
    </message>
    <message>
        <source>The strategy has had no full init.</source>
        <translation>此方案尚未执行全量初始化。</translation>
    </message>
    <message>
        <source>It has no modification time, so pulls cannot find it.</source>
        <translation>该行没有修改时间，增量拉取读不到它。</translation>
    </message>
    <message>
        <source>The next pull, from %1, will read it.</source>
        <translation>下次拉取从 %1 开始，会读到该行。</translation>
    </message>
    <message>
        <source>Its modification time, %1, is in the future.</source>
        <translation>其修改时间为 %1，是未来的时间。</translation>
    </message>
    <message>
        <source>Its modification time is %1, but pulls have already reached %2.</source>
        <translation>其修改时间为 %1，而拉取已推进到 %2。</translation>
    </message>
    <message>
        <source>Its modification time at the source is before %1, which pulls have already passed.</source>
        <translation>它在源系统中的修改时间早于 %1，而拉取已越过该时间。</translation>
    </message>
    <message>
        <source>Batch %1 read this change on %2.</source>
        <translation>该变更由批次 %1 于 %2 读入。</translation>
    </message>
    <message>
        <source>It does not match the strategy&apos;s row filter.</source>
        <translation>该行不满足方案的行过滤条件。</translation>
    </message>
    <message>
        <source>batch %1, on %2</source>
        <translation>批次 %1（%2）</translation>
    </message>
    <message>
        <source>The file was saved before the row was last delivered, in %1.</source>
        <translation>该行最近一次推送是在%1，而文件保存于此前。</translation>
    </message>
    <message>
        <source>Several rows have this key. The hub delivered one, in %1.</source>
        <translation>有多行使用此键，其中一行由中间库在%1推送。</translation>
    </message>
    <message>
        <source>The target accepted the hub&apos;s values in %1, but now has different values.</source>
        <translation>目标曾在%1接收了中间库的数据，但现在已不一致。</translation>
    </message>
    <message>
        <source>The target accepted the row in %1, but the row is missing from the data read back.</source>
        <translation>目标曾在%1接收了该行，但从目标读到的数据中没有它。</translation>
    </message>
    <message>
        <source>It was missing from two reads of the source. The hub&apos;s record is from batch %1.</source>
        <translation>两次读取源系统均未见该行。中间库的这条记录来自批次 %1。</translation>
    </message>
    <message>
        <source>Its code was &quot;%1&quot;. %2</source>
        <translation>原编码为“%1”。%2</translation>
    </message>
    <message>
        <source>The target has this row, but the hub is not linked to it.</source>
        <translation>目标中已有该行，但中间库尚未与之关联。</translation>
    </message>
    <message>
        <source>The hub delivered it under another ID, %1.</source>
        <translation>中间库推送该行时对应的是另一个 ID：%1。</translation>
    </message>
    <message>
        <source>The other side has the values that the source had before batch %1, on %2.</source>
        <translation>对方的数据是源系统在批次 %1（%2）之前的旧值。</translation>
    </message>
    <message>
        <source>The hub has had it since batch %1.</source>
        <translation>中间库自批次 %1 起已有该数据。</translation>
    </message>
    <message>
        <source>It is excluded from delivery: %1.</source>
        <translation>下游不需要该行：%1。</translation>
    </message>
    <message>
        <source>%1 %2: %3 → %4.</source>
        <translation>%1%2：%3 → %4。</translation>
    </message>
    <message>
        <source>%1 It is disabled in the target.</source>
        <translation>%1该行在目标中已禁用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had this code until batch %2, on %3.</source>
        <translation>“%1”在批次 %2（%3）之前使用此编码。</translation>
    </message>
    <message>
        <source>No record in the hub has this key or ID.</source>
        <translation>中间库没有键或 ID 与之相同的记录。</translation>
    </message>
    <message>
        <source>that was its previous code</source>
        <translation>这是它以前的编码</translation>
    </message>
    <message>
        <source>they differ only in leading zeros</source>
        <translation>两者仅前导零不同</translation>
    </message>
    <message>
        <source>they differ only in spaces, case or width</source>
        <translation>两者仅空格、大小写或全半角不同</translation>
    </message>
    <message>
        <source>they have the same name</source>
        <translation>两者名称相同</translation>
    </message>
    <message>
        <source>Choose a key, or match a column to a field manually. The columns are %1, and the fields are %2.</source>
        <translation>请选择键，或手动将列与字段配对。现有的列：%1；字段：%2。</translation>
    </message>
    <message>
        <source>Cannot determine which field contains the code for matching rows.</source>
        <translation>无法确定用于配对的编码在哪个字段。</translation>
    </message>
    <message>
        <source>Several columns are named &quot;%1&quot;.</source>
        <translation>有多列都名为“%1”。</translation>
    </message>
    <message>
        <source>Rename or remove all but one.</source>
        <translation>请只保留一列，其余重命名或删除。</translation>
    </message>
    <message>
        <source>Nothing was sent: the target had an equal row, which was adopted.</source>
        <translation>目标中已有相同的行，已认领，未推送。</translation>
    </message>
    <message>
        <source>Nothing was sent: the target had a matching row, which was linked.</source>
        <translation>目标中已有对应的行，已关联，未推送。</translation>
    </message>
    <message>
        <source>Nothing was sent: the target may have it already, as a duplicate or under another code.</source>
        <translation>目标中可能已有该行（重复行或使用了其他编码），因此未推送。</translation>
    </message>
    <message>
        <source>Repair from the newer comparison.</source>
        <translation>请基于那次比对修复。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 is the file that was compared, so it cannot be overwritten.</source>
        <translation>%1 是参与比对的文件，不能覆盖。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln row(s) with no usable key, which cannot be compared.</source>
        <translation>
            <numerusform>“%1”有 %Ln 行缺少可用的键，无法比对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot; again to confirm the missing rows.</source>
        <translation>正在重读“%1”，以确认其缺少的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read completely. %2</source>
        <translation>未能完整读取“%1”。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have rows that were not read. %2</source>
        <translation>“%1”可能还有未读到的行。%2</translation>
    </message>
    <message>
        <source>Busy ledger</source>
        <translation>账套繁忙</translation>
    </message>
    <message>
        <source>Unstable order</source>
        <translation>排序不稳定</translation>
    </message>
    <message>
        <source>Small pages</source>
        <translation>分页缩水</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>限流</translation>
    </message>
    <message>
        <source>Server errors</source>
        <translation>服务器错误</translation>
    </message>
    <message>
        <source>Truncated responses</source>
        <translation>响应截断</translation>
    </message>
    <message>
        <source>Expiring tokens</source>
        <translation>令牌提前过期</translation>
    </message>
    <message>
        <source>Slow responses</source>
        <translation>响应缓慢</translation>
    </message>
    <message>
        <source>Clock behind</source>
        <translation>时钟偏慢</translation>
    </message>
    <message>
        <source>Dirty rows</source>
        <translation>脏数据</translation>
    </message>
    <message>
        <source>Ignored window</source>
        <translation>忽略时间窗口</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>New customer type</source>
        <translation>新增客户类型</translation>
    </message>
    <message>
        <source>Target down</source>
        <translation>目标宕机</translation>
    </message>
    <message>
        <source>Users edit rows during the read, so other rows shift between pages.</source>
        <translation>读取期间有人在修改数据，导致其他行在分页之间移位。</translation>
    </message>
    <message>
        <source>Rows with the same name come in a different order on every call.</source>
        <translation>同名的行每次调用返回的顺序都不同。</translation>
    </message>
    <message>
        <source>A page has at most 40 rows, whatever size is requested, with no warning.</source>
        <translation>无论请求多少行，每页最多返回 40 行，且没有任何提示。</translation>
    </message>
    <message>
        <source>Some calls are refused for exceeding the rate limit.</source>
        <translation>调用偶尔因过于频繁而被拒。</translation>
    </message>
    <message>
        <source>The gateway sometimes returns an error instead of rows.</source>
        <translation>网关偶尔返回错误而不是数据。</translation>
    </message>
    <message>
        <source>The connection sometimes closes before the response is complete.</source>
        <translation>连接偶尔在响应传完之前断开。</translation>
    </message>
    <message>
        <source>Tokens and sessions expire early, so the client must sign in again.</source>
        <translation>令牌和会话远未到期就失效，客户端必须重新登录。</translation>
    </message>
    <message>
        <source>Every response takes 400 milliseconds longer.</source>
        <translation>每次响应都多耗时 400 毫秒。</translation>
    </message>
    <message>
        <source>The source&apos;s clock is four minutes behind this computer&apos;s.</source>
        <translation>源系统的时钟比本机慢 4 分钟。</translation>
    </message>
    <message>
        <source>A few materials and customers have no ID, no date, a future date or another row&apos;s code.</source>
        <translation>少数物料和客户没有 ID、没有日期、日期在未来，或与其他行编码重复。</translation>
    </message>
    <message>
        <source>The source ignores the time filter and lists every row.</source>
        <translation>源系统忽略时间过滤条件，返回所有行。</translation>
    </message>
    <message>
        <source>Every list call looks successful, but returns an error message instead of rows.</source>
        <translation>每次列表调用看似成功，返回的却是错误消息而不是数据。</translation>
    </message>
    <message>
        <source>Three customers of a new type are added to the CRM.</source>
        <translation>CRM 中新增三个客户，其类型此前从未出现过。</translation>
    </message>
    <message>
        <source>The marketing cloud returns HTTP 503 for every call.</source>
        <translation>营销云对所有调用都返回 HTTP 503。</translation>
    </message>
    <message>
        <source>New and edited rows get an old modification time, so pulls succeed but return nothing.</source>
        <translation>新增和修改的行带着过去的修改时间，因此拉取虽成功却读不到数据。</translation>
    </message>
    <message>
        <source>The sandbox cannot listen on port %1.</source>
        <translation>沙箱无法监听端口 %1。</translation>
    </message>
    <message>
        <source>Another program may be using it. Choose another port.</source>
        <translation>该端口可能已被其他程序占用，请换一个端口。</translation>
    </message>
    <message>
        <source>needs five fields (minute, hour, day of month, month, day of week), but has %1</source>
        <translation>需要 5 个字段（分钟、小时、日期、月份、星期），实际有 %1 个</translation>
    </message>
    <message>
        <source>day of month field: month %1 has no day %2, so this never runs</source>
        <translation>日期字段中，%1 月没有 %2 日，永远不会触发</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>day of month</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>day of week</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>%1 field: %2</source>
        <translation>%1字段中，%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number from %2 to %3 nor a name such as %4</source>
        <translation>“%1”既不是 %2 到 %3 之间的数字，也不是 %4 这样的名称</translation>
    </message>
    <message>
        <source>%1-%2 is a reversed range; to wrap around, write %1-%3,%4-%2</source>
        <translation>%1-%2 起止颠倒；如需跨越末尾，请写成 %1-%3,%4-%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not *, a value, a range such as 1-5 or a step such as */2</source>
        <translation>“%1”不是 *、单个值、范围（如 1-5）或步长（如 */2）</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; is not a number from 1 to %2</source>
        <translation>步长“%1”不是 1 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟一次</translation>
    </message>
    <message>
        <source>Every %1 minutes</source>
        <translation>每 %1 分钟一次</translation>
    </message>
    <message>
        <source>At minute %1 of each hour</source>
        <translation>每小时的第 %1 分钟</translation>
    </message>
    <message>
        <source>At minutes %1 of each hour</source>
        <translation>每小时的第 %1 分钟</translation>
    </message>
    <message>
        <source>Every %1 hours from %2 to %3</source>
        <translation>%2 至 %3 每 %1 小时一次</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>on days %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每个%1</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>%1 and also %2</source>
        <translation>%1以及%2</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%2，%1。</translation>
    </message>
    <message>
        <source>%1, %2, only in %3.</source>
        <translation>%2，%1，仅限%3。</translation>
    </message>
    <message>
        <source>Longest interval: %1.</source>
        <translation>最长间隔：%1。</translation>
    </message>
    <message>
        <source>Longest interval: %1, from %2 to %3.</source>
        <translation>最长间隔：%1，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>The system keychain did not respond; it may be locked.</source>
        <translation>系统密钥环无响应，可能已锁定。</translation>
    </message>
    <message>
        <source>Alert %1 is already resolved.</source>
        <translation>告警 %1 已恢复。</translation>
    </message>
    <message>
        <source>There is already a channel &quot;%1&quot;.</source>
        <translation>通知渠道“%1”已存在。</translation>
    </message>
    <message>
        <source>%1 belongs to the workspace&apos;s own hub. Choose another name.</source>
        <translation>%1 是本工作区中间库自己的文件，请换一个名称。</translation>
    </message>
    <message>
        <source>Nothing was restored. %1</source>
        <translation>未恢复任何内容。%1</translation>
    </message>
    <message>
        <source>This backup is from another workspace.</source>
        <translation>这是另一个工作区的备份。</translation>
    </message>
    <message>
        <source>Restore it into a new workspace, so that this workspace&apos;s secrets are not sent to its servers.</source>
        <translation>请把它恢复到新的工作区，以免本工作区的密钥被发往它的服务器。</translation>
    </message>
    <message>
        <source>%1 The previous hub is saved in %2.</source>
        <translation>%1原中间库保留在 %2。</translation>
    </message>
    <message>
        <source>A page of &quot;%1&quot; was read.</source>
        <translation>已读取“%1”的一页数据。</translation>
    </message>
    <message>
        <source>The secret was not refused. To read a real page, test again after a strategy uses this connection for pulls or comparisons.</source>
        <translation>密钥未被拒绝。待有方案从此连接拉取或回读后再次测试，即可实际读取一页数据。</translation>
    </message>
    <message>
        <source>Find the secret</source>
        <translation>查找密钥</translation>
    </message>
    <message>
        <source>Reach the server</source>
        <translation>连接服务器</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Read a list</source>
        <translation>读取列表</translation>
    </message>
    <message>
        <source>Check the tables</source>
        <translation>检查数据表</translation>
    </message>
    <message>
        <source>%1 responded. %2</source>
        <translation>%1 已响应。%2</translation>
    </message>
    <message>
        <source>The ledger &quot;%1&quot; responded. %2</source>
        <translation>账套“%1”已响应。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot deliver. %2</source>
        <translation>“%1”无法推送。%2</translation>
    </message>
    <message>
        <source>There is already a connection &quot;%1&quot;.</source>
        <translation>连接“%1”已存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no target.</source>
        <translation>“%1”没有目标。</translation>
    </message>
    <message numerus="yes">
        <source>One target ID cannot be assigned to %Ln row(s).</source>
        <translation>
            <numerusform>一个目标 ID 不能同时对应 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The target of &quot;%1&quot; has not changed.</source>
        <translation>“%1”的目标地址没有变化。</translation>
    </message>
    <message>
        <source>There is already a dictionary &quot;%1&quot;.</source>
        <translation>字典“%1”已存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; appears twice.</source>
        <translation>“%1”重复出现。</translation>
    </message>
    <message>
        <source>The entry for &quot;%1&quot; was changed elsewhere in the meantime.</source>
        <translation>“%1”的条目在此期间已在别处被修改。</translation>
    </message>
    <message>
        <source>Nothing was saved. Undo your change to that entry, then save the rest.</source>
        <translation>未保存任何内容。请撤销对该条目的修改，再保存其余内容。</translation>
    </message>
    <message>
        <source>No record with the code &quot;%1&quot; has an entry under another code in &quot;%2&quot;.</source>
        <translation>编码为“%1”的记录在“%2”中没有其他编码下的条目。</translation>
    </message>
    <message>
        <source>Another record still has the code &quot;%1&quot;, and needs its entry.</source>
        <translation>另一条记录仍在使用编码“%1”，需要保留其条目。</translation>
    </message>
    <message>
        <source>Give the two records different codes at the source, or let them share the entry.</source>
        <translation>请在源系统中为两者设置不同的编码，或让它们共用该条目。</translation>
    </message>
    <message>
        <source>Moved from %1 to %2</source>
        <translation>已从 %1 迁移到 %2</translation>
    </message>
    <message>
        <source>Moved to new codes</source>
        <translation>已迁移到新编码</translation>
    </message>
    <message>
        <source>No record is held for reusing &quot;%1&quot; in &quot;%2&quot;.</source>
        <translation>没有记录因重用“%2”中的“%1”而挂起。</translation>
    </message>
    <message>
        <source>Secrets can be stored and read.</source>
        <translation>可以正常存取密钥。</translation>
    </message>
    <message>
        <source>Without a keychain, every secret must come from an environment variable or a systemd credential.</source>
        <translation>没有密钥环时，所有密钥都须由环境变量或 systemd 凭据提供。</translation>
    </message>
    <message>
        <source>PostgreSQL and MySQL can be used as targets.</source>
        <translation>PostgreSQL 和 MySQL 均可用作目标。</translation>
    </message>
    <message>
        <source>A database driver cannot be loaded.</source>
        <translation>有数据库驱动无法加载。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>HTTPS cannot be used.</source>
        <translation>无法使用 HTTPS。</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln trusted certificate(s).</source>
        <translation>
            <numerusform>%1，共有 %Ln 个受信任的证书。</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer has no time zone data.</source>
        <translation>本机缺少时区数据。</translation>
    </message>
    <message>
        <source>Check that this computer synchronises its clock with a time server.</source>
        <translation>请确认本机已与时间服务器同步。</translation>
    </message>
    <message>
        <source>The clock has been set back: a run ended at %1.</source>
        <translation>时钟被回拨过：有一次运行结束于 %1。</translation>
    </message>
    <message>
        <source>At the last pull, the clock differed by %1 from the clock of &quot;%2&quot;.</source>
        <translation>上次拉取时，本机与“%2”的时钟相差 %1。</translation>
    </message>
    <message>
        <source>The time is %1. The sources&apos; clocks matched at their last pulls.</source>
        <translation>现在是 %1，上次拉取时与各源系统一致。</translation>
    </message>
    <message>
        <source>The time is %1. No source has reported its time yet.</source>
        <translation>现在是 %1。尚未与源系统对过时间。</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>剩余空间 %1。</translation>
    </message>
    <message>
        <source>%1 is not writable.</source>
        <translation>%1 不可写。</translation>
    </message>
    <message>
        <source>The workspace is on a network share, where SQLite is not safe.</source>
        <translation>工作区位于网络共享上，SQLite 在这里并不安全。</translation>
    </message>
    <message>
        <source>Move it to a local disk.</source>
        <translation>请把它移到本地磁盘。</translation>
    </message>
    <message>
        <source>An upgrade or a restore needs twice the hub&apos;s size. Free some space, or prune the hub.</source>
        <translation>升级或恢复需要两倍于中间库的空间。请腾出空间，或清理历史数据。</translation>
    </message>
    <message>
        <source>Other users can open the workspace&apos;s files.</source>
        <translation>其他用户可以打开工作区的文件。</translation>
    </message>
    <message>
        <source>Open the workspace as the files&apos; owner to make them private.</source>
        <translation>由文件所有者打开一次工作区，即可收紧权限。</translation>
    </message>
    <message>
        <source>All required secrets are available.</source>
        <translation>项目所需的密钥齐全。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>There is no hub in %1 yet.</source>
        <translation>%1 中还没有中间库。</translation>
    </message>
    <message>
        <source>%1 is intact and uses %2.</source>
        <translation>%1 完好，占用 %2。</translation>
    </message>
    <message>
        <source>There is no workspace in %1.</source>
        <translation>%1 中没有工作区。</translation>
    </message>
    <message>
        <source>%1: &quot;unconverted&quot; is kept, but has no effect.</source>
        <translation>%1：&quot;unconverted&quot; 会保留，但不生效。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln stored entry(ies) are not in the file, and will remain only in the previous version.</source>
        <translation>
            <numerusform>%1：文件中缺少 %Ln 个已保存的条目，这些条目将只保留在旧版本中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported with a project file</source>
        <translation>随项目文件导入</translation>
    </message>
    <message>
        <source>A project file names its own strategies and connections.</source>
        <translation>项目文件已自带方案和连接的名称。</translation>
    </message>
    <message>
        <source>A connection and a name can be specified only for a Qeasy definition.</source>
        <translation>只有导入轻易云定义时才能指定连接和名称。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strategy(ies)</source>
        <translation>
            <numerusform>%Ln 个方案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln connection(s)</source>
        <translation>
            <numerusform>%Ln 个连接</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dictionary(ies)</source>
        <translation>
            <numerusform>%Ln 个字典</numerusform>
        </translation>
    </message>
    <message>
        <source>Would import %1. Nothing was stored.</source>
        <translation>将导入 %1。本次未保存任何内容。</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>New schedules stay off until their strategy is enabled.</source>
        <translation>新调度在所属方案启用前保持关闭。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Nothing was imported from %1.
%2</source>
        <translation>未从 %1 导入任何内容。
%2</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>不是有效的 JSON（%1）。</translation>
    </message>
    <message>
        <source>This is not a Qeasy definition: it has no &quot;api&quot; or &quot;source&quot;.</source>
        <translation>这不是轻易云定义，轻易云定义应包含 &quot;api&quot; 或 &quot;source&quot;。</translation>
    </message>
    <message>
        <source>The target of &quot;%1&quot; has no list API, so it cannot be read back.</source>
        <translation>“%1”的目标没有可用于回读的列表接口。</translation>
    </message>
    <message>
        <source>Configure its list API in target.list, or compare with a file exported from it.</source>
        <translation>请在 target.list 中配置其列表 API，或与其导出的文件比对。</translation>
    </message>
    <message>
        <source>The hub has no record with that ID.</source>
        <translation>中间库没有该 ID 的记录。</translation>
    </message>
    <message>
        <source>Give the workspace a name.</source>
        <translation>请为工作区命名。</translation>
    </message>
    <message>
        <source>The workspace %1 already has that name.</source>
        <translation>工作区 %1 已使用该名称。</translation>
    </message>
    <message>
        <source>Alerts identify a workspace by its folder name, so rename one of the two.</source>
        <translation>告警以文件夹名标识工作区，请重命名其中一个。</translation>
    </message>
    <message>
        <source>The default workspace is always on the list.</source>
        <translation>默认工作区始终保留在列表中。</translation>
    </message>
    <message>
        <source>Disable its strategies instead.</source>
        <translation>可改为禁用其中的方案。</translation>
    </message>
    <message>
        <source>%1 is not on the list of workspaces.</source>
        <translation>%1 不在工作区列表中。</translation>
    </message>
    <message>
        <source>Enter a reason; it is saved in the checklist.</source>
        <translation>请填写原因，原因会随检查清单保存。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no watermark yet.</source>
        <translation>“%1”还没有水位。</translation>
    </message>
    <message>
        <source>Run a full init first, or set the watermark manually.</source>
        <translation>请先执行全量初始化，或手动设置水位。</translation>
    </message>
    <message>
        <source>Skipped, because &quot;%1&quot; did not succeed.</source>
        <translation>因“%1”未成功，已跳过。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>无需处理。</translation>
    </message>
    <message>
        <source>Another process runs the schedules of this workspace.</source>
        <translation>此工作区的调度正由另一个进程运行。</translation>
    </message>
    <message>
        <source>Running the schedules.</source>
        <translation>正在运行调度。</translation>
    </message>
    <message>
        <source>Start or unlock a keychain, such as GNOME Keyring or KWallet, or put the secret in the environment variable %1. Tidemark never keeps a secret in a file.</source>
        <translation>请启动或解锁密钥环（如 GNOME Keyring 或 KWallet），或将密钥写入环境变量 %1。Tidemark 从不把密钥保存在文件中。</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; has no secret.</source>
        <translation>连接“%1”未设置密钥。</translation>
    </message>
    <message>
        <source>Enter it on the Connections page, run &quot;tidemark secret set&quot;, or set the environment variable %1.</source>
        <translation>请在“连接”页面输入，或通过 &quot;tidemark secret set&quot; 设置，或写入环境变量 %1。</translation>
    </message>
    <message>
        <source>The secret variable %1 has no value.</source>
        <translation>密钥变量 %1 未设置值。</translation>
    </message>
    <message>
        <source>Enter it in the strategy editor, run &quot;tidemark secret variable %1&quot;, or set the environment variable %2.</source>
        <translation>请在方案编辑器中输入，或通过 &quot;tidemark secret variable %1&quot; 设置，或写入环境变量 %2。</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has no URL.</source>
        <translation>通知渠道“%1”未设置 URL。</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has no signing key.</source>
        <translation>通知渠道“%1”未设置签名密钥。</translation>
    </message>
    <message>
        <source>Enter it on the Alerts page, run &quot;tidemark channel secret&quot;, or set the environment variable %1.</source>
        <translation>请在“告警”页面输入，或通过 &quot;tidemark channel secret&quot; 设置，或写入环境变量 %1。</translation>
    </message>
    <message>
        <source>Secret of the connection &quot;%1&quot;</source>
        <translation>连接“%1”的密钥</translation>
    </message>
    <message>
        <source>Secret variable &quot;%1&quot;</source>
        <translation>密钥变量“%1”</translation>
    </message>
    <message>
        <source>URL of the channel &quot;%1&quot;</source>
        <translation>通知渠道“%1”的 URL</translation>
    </message>
    <message>
        <source>Signing key of the channel &quot;%1&quot;</source>
        <translation>通知渠道“%1”的签名密钥</translation>
    </message>
    <message>
        <source>The workspace %1 would also read a secret from %2.</source>
        <translation>工作区 %1 也会从 %2 读取密钥。</translation>
    </message>
    <message>
        <source>Set a different variable for each with secret_env, or use the keychain.</source>
        <translation>请用 secret_env 分别指定变量，或改用密钥环。</translation>
    </message>
    <message>
        <source>The secret is empty.</source>
        <translation>密钥为空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already running.</source>
        <translation>“%1”已在运行。</translation>
    </message>
    <message>
        <source>Wait for that run to end, or cancel it.</source>
        <translation>请等待该运行结束，或将其取消。</translation>
    </message>
    <message>
        <source>There is already a strategy &quot;%1&quot;.</source>
        <translation>方案“%1”已存在。</translation>
    </message>
    <message>
        <source>Enter a reason; it is saved in the watermark history.</source>
        <translation>请填写原因，原因会记入水位历史。</translation>
    </message>
    <message>
        <source>No variable uses the secret &quot;%1&quot;.</source>
        <translation>没有变量使用密钥“%1”。</translation>
    </message>
    <message>
        <source>Batch %1 is not a finished run of &quot;%2&quot;.</source>
        <translation>批次 %1 不是“%2”已结束的运行。</translation>
    </message>
    <message>
        <source>The strategy&apos;s schedules were turned off, so it is no longer monitored.</source>
        <translation>其调度已关闭，不再监控。</translation>
    </message>
    <message>
        <source>The source could not be checked: %1</source>
        <translation>无法检查源系统。%1</translation>
    </message>
    <message>
        <source>Row %1 has a quote that is out of place or never closed.</source>
        <translation>第 %1 行的引号位置不对或未闭合。</translation>
    </message>
    <message>
        <source>Put quotes around the whole cell, and double any quotes inside it.</source>
        <translation>请用引号括起整个单元格，并将其中的每个引号写成两个。</translation>
    </message>
    <message>
        <source>Row %1 has more than %2 columns.</source>
        <translation>第 %1 行超过 %2 列。</translation>
    </message>
    <message>
        <source>From row %1 on, the separator could be either a comma or a semicolon.</source>
        <translation>从第 %1 行起，无法判断分隔符是逗号还是分号。</translation>
    </message>
    <message>
        <source>Specify it in the first line: sep=; or sep=,</source>
        <translation>请在首行注明：sep=; 或 sep=,</translation>
    </message>
    <message>
        <source>%1 can hold only one table.</source>
        <translation>%1 只能容纳一张表。</translation>
    </message>
    <message>
        <source>Write an xlsx file instead.</source>
        <translation>请改存为 xlsx 文件。</translation>
    </message>
    <message>
        <source>Row %1 has “%2” in column %3, which has no heading in row %4.</source>
        <translation>第 %1 行 %3 列有内容“%2”，但该列在第 %4 行没有列标题。</translation>
    </message>
    <message>
        <source>Give the column a heading, or clear the cell.</source>
        <translation>请为该列添加标题，或清空该单元格。</translation>
    </message>
    <message>
        <source>It is in the old xls format, or has a password.</source>
        <translation>文件是旧版 xls 格式，或设有密码。</translation>
    </message>
    <message>
        <source>Save it as xlsx without a password, or as CSV.</source>
        <translation>请另存为不带密码的 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It has more than %1 rows.</source>
        <translation>文件超过 %1 行。</translation>
    </message>
    <message>
        <source>Split the file.</source>
        <translation>请拆分文件。</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>文件中的单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行，%2</translation>
    </message>
    <message>
        <source>Row %1 has a cell of more than %2 characters.</source>
        <translation>第 %1 行有单元格超过 %2 个字符。</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text.</source>
        <translation>第 %1 行不是 %2 编码的文本。</translation>
    </message>
    <message>
        <source>Choose the encoding that it was saved in.</source>
        <translation>请选择文件保存时所用的编码。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”.</source>
        <translation>不存在“%1”这种字符编码。</translation>
    </message>
    <message>
        <source>The usual ones are UTF-8 and GB18030.</source>
        <translation>常用的是 UTF-8 和 GB18030。</translation>
    </message>
    <message>
        <source>Line %1 is too long for a row of a sheet.</source>
        <translation>第 %1 行过长，无法作为表格的一行。</translation>
    </message>
    <message>
        <source>it has no worksheet</source>
        <translation>没有工作表</translation>
    </message>
    <message>
        <source>It has no worksheet “%1”.</source>
        <translation>文件中没有工作表“%1”。</translation>
    </message>
    <message>
        <source>Its worksheets are: %1</source>
        <translation>现有的工作表：%1</translation>
    </message>
    <message>
        <source>cell %1 is out of place</source>
        <translation>单元格 %1 位置异常</translation>
    </message>
    <message>
        <source>the formula in %1 was never calculated. Open the file in a spreadsheet and save it.</source>
        <translation>%1 中的公式从未计算过。请用电子表格软件打开文件并保存。</translation>
    </message>
    <message>
        <source>the text of cell %1 is missing</source>
        <translation>单元格 %1 的文本缺失</translation>
    </message>
    <message>
        <source>Use the extension .xlsx, .csv or .tsv.</source>
        <translation>请使用 .xlsx、.csv 或 .tsv 扩展名。</translation>
    </message>
    <message>
        <source>A worksheet holds at most %1 rows and %2 columns.</source>
        <translation>一个工作表最多容纳 %1 行、%2 列。</translation>
    </message>
    <message>
        <source>Write a CSV file instead.</source>
        <translation>请改存为 CSV 文件。</translation>
    </message>
    <message>
        <source>a part is larger than its declared size</source>
        <translation>某个部件的实际大小超过其声明的大小</translation>
    </message>
    <message>
        <source>It is damaged, or not an xlsx workbook (%1).</source>
        <translation>文件已损坏，或不是 xlsx 工作簿（%1）。</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet, and save it again as xlsx or CSV.</source>
        <translation>请用电子表格软件打开，再另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MiB.</source>
        <translation>文件解压后超过 %1 MiB。</translation>
    </message>
    <message>
        <source>it has no %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>A full page has no key from which to request the next page.</source>
        <translation>某页已满，却没有可供续读的键。</translation>
    </message>
    <message>
        <source>The source returns the same rows for every page.</source>
        <translation>无论请求哪一页，源系统都返回相同的行。</translation>
    </message>
    <message>
        <source>No second page was found after the first; check the path to the next page in the response.</source>
        <translation>第一页之后未能翻到第二页；请检查响应中下一页信息的位置。</translation>
    </message>
    <message>
        <source>The source&apos;s pages repeat in a loop.</source>
        <translation>源系统的分页出现循环。</translation>
    </message>
    <message>
        <source>The source returns no total, so Tidemark cannot verify that all rows were read.</source>
        <translation>源系统不返回总数，无法证实各页已包含所有行。</translation>
    </message>
    <message>
        <source>The source reported a total of %1, far more than its pages contain.</source>
        <translation>源系统计数 %1 行，远多于各页实际返回的行数。</translation>
    </message>
    <message>
        <source>Rows were removed during the read, so the slice is split and read in parts.</source>
        <translation>读取期间不断有行移出，因此拆分后逐段读取。</translation>
    </message>
    <message>
        <source>The source reported a total of %1 but returned %2, so its total is unreliable.</source>
        <translation>源系统计数 %1 行，却返回 %2 行，其计数不能作为依据。</translation>
    </message>
    <message>
        <source>The source reported a total of %1 for one slice but returned %2. Its total may include rows that it does not list, or its pages may start at another number.</source>
        <translation>源系统在某个分片中计数 %1 行，却返回 %2 行。可能是计数包含了不返回的行，或起始页码不同。</translation>
    </message>
    <message>
        <source>The source reported a total of %1 but returned %2; rows were added or removed during the read.</source>
        <translation>源系统计数 %1 行，实收 %2 行；期间有行新增或移出。</translation>
    </message>
    <message>
        <source>The last page was full and the source refused the next one, so its total may be a result cap.</source>
        <translation>最后一页已满，而源系统拒绝返回下一页，其计数可能只是上限值。</translation>
    </message>
    <message numerus="yes">
        <source>Read the %Ln row(s) that time filters hide.</source>
        <translation>
            <numerusform>已读到被时间过滤隐藏的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undated rows may be missing. %1</source>
        <translation>无时间戳的行可能有遗漏。%1</translation>
    </message>
    <message>
        <source>Cannot check for undated rows: the source does not return all rows without a time filter. %1</source>
        <translation>无法查找无时间戳的行，因为不带时间过滤条件时，源系统不会返回全部数据。%1</translation>
    </message>
    <message>
        <source>It has no usable key at &quot;%1&quot;.</source>
        <translation>“%1”处没有可用的键。</translation>
    </message>
    <message>
        <source>Another row has the same key, %1.</source>
        <translation>另有一行的键同为 %1。</translation>
    </message>
    <message>
        <source>Some fields could not be decrypted with the client secret; they are kept as received.</source>
        <translation>部分字段无法用 Client Secret 解密，已按原样保存。</translation>
    </message>
    <message>
        <source>No time window returned any rows, so pulls will return nothing. Check the unit and format of the time parameters, such as seconds instead of milliseconds.</source>
        <translation>所有时间窗口内都没有数据，增量拉取将读不到任何行。请检查时间参数的单位和格式，例如是否该传毫秒却传了秒。</translation>
    </message>
    <message numerus="yes">
        <source>Time filters hide %Ln row(s), undated or dated in the future. Only a full init or a validation reads such rows.</source>
        <translation>
            <numerusform>有 %Ln 行因无时间戳或修改时间在未来而被时间过滤隐藏。只有全量初始化或全量校验才会读取这类行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln undated row(s). Only a full init or a validation reads such rows.</source>
        <translation>
            <numerusform>发现 %Ln 行无时间戳。只有全量初始化或全量校验才会读取这类行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source&apos;s total is %Ln row(s) higher than the number of keys received. Either rows were deleted during the read, or &quot;%1&quot; is not unique.</source>
        <translation>
            <numerusform>源系统的计数比键的数量多 %Ln 行。可能是期间有行被删除，或“%1”不唯一。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in this run have the same code as a row with another ID.</source>
        <translation>
            <numerusform>本次运行中有 %Ln 行与其他 ID 的记录编码相同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This run found %Ln row(s) that pulls had missed. Increase the overlap.</source>
        <translation>
            <numerusform>本次运行发现了增量拉取漏掉的 %Ln 行。请加大重叠时长。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drift: %Ln row(s) had changes that pulls cannot detect.</source>
        <translation>
            <numerusform>有 %Ln 行出现偏差，发生了增量拉取无法发现的变更。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source&apos;s responses have no Date header, so time windows use this computer&apos;s clock.</source>
        <translation>源系统的响应不带 Date 头，时间窗口以本机时钟为准。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were not received, but two unproven reads gave different results, so nothing is marked as deleted.</source>
        <translation>
            <numerusform>有 %Ln 行未收到，但两次未证实的读取结果不一致，因此均未标记为已删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run it again. If rows are still missing, compare the strategy&apos;s paging with the run&apos;s requests.</source>
        <translation>请重新运行。如果仍然缺行，请对照本次运行的请求检查方案的分页设置。</translation>
    </message>
    <message>
        <source>Looking for rows that time filters hide.</source>
        <translation>正在查找被时间过滤隐藏的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no watermark to pull from.</source>
        <translation>“%1”没有水位，无法增量拉取。</translation>
    </message>
    <message>
        <source>A response had no list and no total, and was treated as empty.</source>
        <translation>某次响应既无列表也无总数，已按无数据处理。</translation>
    </message>
    <message>
        <source>Identical rows with no key cannot be distinguished, so the source&apos;s total could not be verified.</source>
        <translation>没有键且内容相同的行无法区分，因此无法核对源系统的计数。</translation>
    </message>
    <message>
        <source>Rows kept being added or removed in a range that cannot be split by time, so the source&apos;s total could not be verified.</source>
        <translation>在无法按时间拆分的范围内不断有行新增或移出，因此无法核对源系统的计数。</translation>
    </message>
    <message numerus="yes">
        <source>A second read found %Ln row(s) that the first had skipped.</source>
        <translation>
            <numerusform>第二次读取发现了第一次漏掉的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source returned rows for a time window that should be empty. It ignores all or part of the time filter, so each pull reads more rows than necessary.</source>
        <translation>源系统对必定为空的时间窗口返回了数据，说明它完全或部分忽略时间过滤条件，每次拉取都会读到多余的数据。</translation>
    </message>
    <message>
        <source>The most recent minutes are read separately, because late commits appear there.</source>
        <translation>延迟提交的数据会落在最近几分钟内，因此单独读取这一段。</translation>
    </message>
    <message>
        <source>Split by time before reading, so that each part can be read again with few calls.</source>
        <translation>读取前先按时间拆分，以降低重读任一分片的开销。</translation>
    </message>
    <message>
        <source>The row is larger than the server&apos;s max_allowed_packet.</source>
        <translation>该行大小超过服务器的 max_allowed_packet。</translation>
    </message>
    <message>
        <source>The table %1 has %2 rows, but reading it by key returned %3.</source>
        <translation>表 %1 有 %2 行，但按键读取得到 %3 行。</translation>
    </message>
    <message>
        <source>The table %1 cannot roll back a refused row.</source>
        <translation>表 %1 无法回滚被拒绝的行。</translation>
    </message>
    <message>
        <source>Convert it with ALTER TABLE %1 ENGINE = InnoDB.</source>
        <translation>请用 ALTER TABLE %1 ENGINE = InnoDB 转换。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>“%1”的值不在 %2 之中。</translation>
    </message>
    <message>
        <source>The CA file %1 cannot be read, or its path contains a semicolon.</source>
        <translation>无法读取 CA 文件 %1，或其路径中含有分号（;）。</translation>
    </message>
    <message>
        <source>Qt&apos;s driver %1 is not installed.</source>
        <translation>未安装 Qt 驱动 %1。</translation>
    </message>
    <message>
        <source>Install the package %1.</source>
        <translation>请安装软件包 %1。</translation>
    </message>
    <message>
        <source>%1 refused the sign-in: %2.</source>
        <translation>%1 拒绝登录：%2。</translation>
    </message>
    <message>
        <source>Check the user, the password and the database&apos;s name.</source>
        <translation>请检查用户名、密码和数据库名。</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>无法连接到 %1：%2</translation>
    </message>
    <message>
        <source>A name or key contains a NUL character.</source>
        <translation>名称或键中含有 NUL 字符。</translation>
    </message>
    <message>
        <source>A statement failed at %1: %2</source>
        <translation>在 %1 上执行语句失败：%2</translation>
    </message>
    <message>
        <source>The table %1 does not exist, or the user has no access to it.</source>
        <translation>表 %1 不存在，或当前用户无权访问。</translation>
    </message>
    <message>
        <source>Create it or grant access to it, and check the letter case of its name.</source>
        <translation>请建表或授权，并注意表名的大小写。</translation>
    </message>
    <message>
        <source>The table %1 has no column %2.</source>
        <translation>表 %1 中没有 %2 列。</translation>
    </message>
    <message>
        <source>Each mapped field needs a column with the same name. The table has %1.</source>
        <translation>每个映射字段都需要一个同名列。现有的列：%1。</translation>
    </message>
    <message>
        <source>The table %1 has no unique index on %2.</source>
        <translation>表 %1 在 %2 上没有唯一索引。</translation>
    </message>
    <message>
        <source>Add a primary key or a unique index on exactly these columns, or choose another key.</source>
        <translation>请添加只含这些列的主键或唯一索引，或改用其他键。</translation>
    </message>
    <message>
        <source>The table %1 needs a value for %2.</source>
        <translation>表 %1 的 %2 列必须有值。</translation>
    </message>
    <message>
        <source>Map a field of that name, or give the column a default.</source>
        <translation>请映射一个同名字段，或为该列设置默认值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; contains a NUL character or an incomplete character.</source>
        <translation>“%1”含有 NUL 字符或残缺字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more decimal places than its column (%2) can store. Widen the column, or round the field with the decimal filter.</source>
        <translation>“%1”的小数位数超出了所在列（%2）的精度。请提高该列精度，或用 decimal 转换函数对字段舍入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty, but it is part of the table&apos;s key.</source>
        <translation>“%1”是表的键字段，不能为空。</translation>
    </message>
    <message>
        <source>The table would store this key in a different form, so it could match another row. Map the key in the form that the table stores, or change the key column to case-sensitive text.</source>
        <translation>该表无法原样保存此键，可能与其他行的键混淆。请按表中的写法映射，或将键列改为区分大小写的文本类型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a port nor HOST:PORT.</source>
        <translation>“%1”既不是端口，也不是 HOST:PORT 格式。</translation>
    </message>
    <message>
        <source>Metrics cannot be served at %1.</source>
        <translation>无法在 %1 上提供监控指标。</translation>
    </message>
    <message>
        <source>Check whether the port is in use.</source>
        <translation>请检查端口是否已被占用。</translation>
    </message>
    <message>
        <source>No scheduler was running: the computer was off or asleep, or no console or daemon was running.</source>
        <translation>调度未执行：当时机器已关机或休眠，或者控制台和守护进程均未运行。</translation>
    </message>
    <message>
        <source>Waiting for &quot;%1&quot;, which has never had a full init.</source>
        <translation>需等待“%1”，该方案尚未初始化。</translation>
    </message>
    <message>
        <source>Waiting for &quot;%1&quot;, whose last read failed.</source>
        <translation>需等待“%1”，该方案上次读取失败。</translation>
    </message>
    <message>
        <source>Waiting for &quot;%1&quot;, whose last delivery failed.</source>
        <translation>需等待“%1”，该方案上次推送失败。</translation>
    </message>
    <message>
        <source>Delivery is allowed only during %1.</source>
        <translation>仅在 %1 时段推送。</translation>
    </message>
    <message>
        <source>Another run of this strategy was still in progress.</source>
        <translation>该方案的另一次运行尚未结束。</translation>
    </message>
    <message>
        <source>Waiting for a full init of &quot;%1&quot;.</source>
        <translation>需等待“%1”完成全量初始化。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scheduled run(s) were already in progress.</source>
        <translation>
            <numerusform>当时已有 %Ln 个调度任务在运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for &quot;%1&quot;, which is also waiting.</source>
        <translation>需等待“%1”，该方案也在等待。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must run first and had not finished.</source>
        <translation>“%1”须先运行，当时尚未结束。</translation>
    </message>
    <message>
        <source>The server returned HTTP %1.</source>
        <translation>对方返回 HTTP %1。</translation>
    </message>
    <message>
        <source>The response is not a valid %1 response. Check the URL and the channel type.</source>
        <translation>响应不符合“%1”的格式。请检查 URL 和类型。</translation>
    </message>
    <message>
        <source>The server returned code %1: %2</source>
        <translation>对方返回错误码 %1：%2</translation>
    </message>
    <message>
        <source>The URL of &quot;%1&quot; is not a web address.</source>
        <translation>“%1”的 URL 不是有效的网址。</translation>
    </message>
    <message>
        <source>The URL of &quot;%1&quot; uses http://, so it is sent unencrypted.</source>
        <translation>“%1”的 URL 使用 http://，会以明文传输。</translation>
    </message>
    <message>
        <source>Use https://, or allow plain HTTP for this channel.</source>
        <translation>请改用 https://，或允许此通知渠道使用明文 HTTP。</translation>
    </message>
    <message>
        <source>A run has been due since %1. %2</source>
        <translation>应于 %1 开始的运行至今未执行。%2</translation>
    </message>
    <message numerus="yes">
        <source>Nothing has been written since %1, with %Ln row(s) waiting.</source>
        <translation>
            <numerusform>自 %1 起没有推送任何数据，仍有 %Ln 行等待中。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; returned HTTP 429 in %2 of the last %3 minutes in which it was called.</source>
        <translation>在最近有调用的 %3 分钟里，“%1”有 %2 分钟返回了 HTTP 429。</translation>
    </message>
    <message>
        <source>Changes made after %1 have not been pulled.</source>
        <translation>%1 之后的变更均未拉取。</translation>
    </message>
    <message>
        <source>No row has been pulled since %1. %2</source>
        <translation>自 %1 起未拉取到任何行。%2</translation>
    </message>
    <message>
        <source>The source has changes, and the next pull will read them.</source>
        <translation>源系统有变更，且都在下次拉取的时间窗口内。</translation>
    </message>
    <message numerus="yes">
        <source>However, %1 of %Ln sampled row(s), such as %2, differ from the hub, and no pull will read them.</source>
        <translation>
            <numerusform>但抽样的 %Ln 行中有 %1 行（如 %2）与中间库不一致，且不在任何拉取的时间窗口内。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>However, the source has %Ln more row(s) than the hub, and no pull will read them.</source>
        <translation>
            <numerusform>但源系统比中间库多 %Ln 行，且这些行不在任何拉取的时间窗口内。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source returns no rows, but the hub has %1.</source>
        <translation>源系统未返回任何行，而中间库有 %1 行。</translation>
    </message>
    <message numerus="yes">
        <source>The source shows no change in %Ln sampled row(s).</source>
        <translation>
            <numerusform>源系统抽样的 %Ln 行均无变更。</numerusform>
        </translation>
    </message>
    <message>
        <source>This desktop cannot show notifications: %1</source>
        <translation>当前桌面无法显示通知：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alert(s) changed in %1</source>
        <translation>
            <numerusform>“%1”中有 %Ln 条告警状态变化</numerusform>
        </translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln row(s) in doubt will be marked as sent. Check the target first: a row that is missing there will not be sent again.</source>
        <translation>
            <numerusform>最多 %Ln 行结果未知的数据将视为已推送。请先到目标中核实：即使目标缺少某行，也不会再重新推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send up to %Ln row(s) as new?</source>
        <translation>
            <numerusform>将最多 %Ln 行按新增推送？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send up to %Ln row(s) again?</source>
        <translation>
            <numerusform>重新推送最多 %Ln 行？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(ies)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source value(s) appear more than once. Keep one row per value, then save.</source>
        <translation>
            <numerusform>有 %Ln 个源值重复。每个值只保留一行才能保存。</numerusform>
        </translation>
    </message>
    <message>
        <source>Parsed cells</source>
        <translation>读取结果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) held: %1.</source>
        <translation>
            <numerusform>%Ln 行已挂起：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) not held, although %1.</source>
        <translation>
            <numerusform>虽然%1，但相关的 %Ln 行未挂起。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the suggested settings</source>
        <translation>采用测试识别出的设置</translation>
    </message>
    <message>
        <source>In this version</source>
        <translation>此版本</translation>
    </message>
    <message>
        <source>In the other</source>
        <translation>对比版本</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <translation>
            <numerusform>%1：%Ln 条记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source really has deleted %Ln row(s)</source>
        <translation>
            <numerusform>源系统确实删除了 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target really has lost %Ln row(s)</source>
        <translation>
            <numerusform>目标确实丢失了 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>已导出 %Ln 行到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1：“%2”不是数字。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 条记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln row(s)</source>
        <translation>
            <numerusform>查看这 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) as deleted?</source>
        <translation>
            <numerusform>将 %Ln 条记录标记为已删除？</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in this computer&apos;s time zone</source>
        <translation>本机时间 %1</translation>
    </message>
    <message>
        <source>A time without an offset is interpreted in %1.</source>
        <translation>未带时区偏移的时间按 %1 处理。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) so far</source>
        <translation>
            <numerusform>已发出 %Ln 次请求</numerusform>
        </translation>
    </message>
    <message>
        <source>more than %1 values</source>
        <translation>包含的值超过 %1 个</translation>
    </message>
    <message>
        <source>its value would be longer than %1 characters</source>
        <translation>其值将超过 %1 个字符</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1).</source>
        <translation>无法使用系统密钥环（%1）。</translation>
    </message>
    <message>
        <source># Other settings for each connection:</source>
        <translation># 各连接还需要的信息：</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>same: it is the same system. new: it is a different system, and its strategies are reset</source>
        <translation>same：还是原来的系统。new：另一个系统，相关方案从头开始</translation>
    </message>
    <message>
        <source>Test, confirm or remove a connection</source>
        <translation>测试、确认或删除连接</translation>
    </message>
    <message>
        <source>Confirm a changed address, ledger or tenant, and allow the secret to be sent there</source>
        <translation>说明变更后的地址、账套或租户是哪个系统，并允许向其发送密钥</translation>
    </message>
    <message>
        <source>Also send the rows blocked by the change brake, if their count equals this number</source>
        <translation>被变更保护拦截的行数恰好为此数时，一并推送</translation>
    </message>
    <message>
        <source>A dry run cannot approve changes. Run &quot;tidemark outbox plan&quot; to see the blocked changes.</source>
        <translation>预演不会批准任何变更。“tidemark outbox plan”可查看被拦截的内容。</translation>
    </message>
    <message>
        <source>To undo the edit: tidemark %1 restore %2 %3</source>
        <translation>撤回这次修改：tidemark %1 restore %2 %3</translation>
    </message>
    <message numerus="yes">
        <source>Resumed %Ln request(s). The next delivery tests each with one call.</source>
        <translation>
            <numerusform>已恢复 %Ln 个请求。下次推送时，每个请求先单独试发一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the changes blocked by the change brake, with causes and sample rows</source>
        <translation>查看变更保护拦截的内容，含原因和示例行</translation>
    </message>
    <message>
        <source>Resume requests that were stopped by an unexpected response</source>
        <translation>重新尝试因响应异常而停用的请求</translation>
    </message>
    <message>
        <source>%1 In the file, each one is replaced by a secret variable. %2</source>
        <translation>%1文件中已逐一换成密钥变量。%2</translation>
    </message>
    <message>
        <source>Move plain-text credentials from definitions to the keychain</source>
        <translation>把直接写在定义里的凭据移入密钥环</translation>
    </message>
    <message>
        <source>Run &quot;tidemark outbox plan %1&quot; to see the blocked changes and the next steps.</source>
        <translation>“tidemark outbox plan %1”可查看被拦截的内容及处理办法。</translation>
    </message>
    <message>
        <source>The strategy was edited during this delivery.</source>
        <translation>本次推送期间方案被修改了。</translation>
    </message>
    <message>
        <source>Deliver again to send the remaining rows with the new definition.</source>
        <translation>请再推送一次，其余的行将按新的定义推送。</translation>
    </message>
    <message numerus="yes">
        <source>A request that got no response could still overwrite %Ln row(s) with older data, so the next delivery sends them again.</source>
        <translation>
            <numerusform>未获响应的请求仍可能用旧数据覆盖 %Ln 行，下次会重新推送这些行。</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier request may have arrived, and the retry was refused. %1</source>
        <translation>之前的请求可能已送达，重试则被拒绝。%1</translation>
    </message>
    <message>
        <source>The batch was refused, but some of its rows may have been stored. %1</source>
        <translation>所在批次被拒绝，但其中部分行可能已经保存。%1</translation>
    </message>
    <message>
        <source>%1 This request is stopped and sends no more rows.</source>
        <translation>%1该请求已停用，不再推送任何行。</translation>
    </message>
    <message>
        <source>%1 To retry it unchanged, resume it on the Deliveries page or with &quot;tidemark outbox resume&quot;.</source>
        <translation>%1如需按原样重试，请在“推送”页面恢复，或运行“tidemark outbox resume”。</translation>
    </message>
    <message>
        <source>The response does not show whether the row was stored (%1).</source>
        <translation>无法从响应判断该行是否已保存（%1）。</translation>
    </message>
    <message>
        <source>Define the success condition in the target&apos;s ok_when, or in the batch&apos;s results.</source>
        <translation>请在目标的 ok_when（批量请求则在 results）中说明怎样才算成功。</translation>
    </message>
    <message>
        <source>The target&apos;s response has no ID at %1.</source>
        <translation>目标的响应在 %1 处没有 ID。</translation>
    </message>
    <message>
        <source>Correct the ID path in the strategy. Then compare with the target and adopt the row that was sent.</source>
        <translation>请更正方案中 ID 的位置，然后与目标对账，认领已推送的那一行。</translation>
    </message>
    <message>
        <source>The update of %1 returned a different ID, %2, so the target may still have the old row %3.</source>
        <translation>%1 的修改返回了新的 ID %2，目标中可能还留着旧行 %3。</translation>
    </message>
    <message>
        <source>For %1, the target returned the ID %2, which already belongs to %3.</source>
        <translation>目标给 %1 返回的 ID %2 已属于 %3。</translation>
    </message>
    <message>
        <source>Check the ID path in the strategy, and compare with the target.</source>
        <translation>请检查方案中 ID 的位置，并与目标对账。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not unique among the stored records of &quot;%2&quot;, such as %3.</source>
        <translation>“%1”无法区分“%2”已保存的记录，例如 %3。</translation>
    </message>
    <message>
        <source>Restore the previous ID setting, or confirm the source as a new system.</source>
        <translation>请改回原来的 ID，或将源系统确认为新系统。</translation>
    </message>
    <message>
        <source>The source has a new address</source>
        <translation>源系统更换了地址</translation>
    </message>
    <message>
        <source>The key %1 is not unique among the rows that &quot;%2&quot; has delivered.</source>
        <translation>键 %1 无法区分“%2”已推送的行。</translation>
    </message>
    <message>
        <source>Deliver those columns with the previous key first, or confirm the target as a new system and adopt its rows.</source>
        <translation>请先用原来的键推送这些列，或将目标确认为新系统后认领其中的行。</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（删除）</translation>
    </message>
    <message>
        <source>(disabled)</source>
        <translation>（禁用）</translation>
    </message>
    <message numerus="yes">
        <source>The change brake is blocking %Ln row(s), not %1.</source>
        <translation>
            <numerusform>变更保护拦截的是 %Ln 行，而不是 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was sent. Review the plan again.</source>
        <translation>未推送任何内容。请重新查看变更清单。</translation>
    </message>
    <message>
        <source>waiting for a pull to fetch its detail</source>
        <translation>等待增量拉取取回详情</translation>
    </message>
    <message>
        <source>waiting for a pull to fetch its detail, which is needed for %1</source>
        <translation>等待增量拉取取回详情，以获得 %1</translation>
    </message>
    <message>
        <source>its list row has no %1, and details are not fetched</source>
        <translation>列表行中没有 %1，且未开启详情拉取</translation>
    </message>
    <message>
        <source>looks up its own target ID, which does not exist until the row is sent</source>
        <translation>查找的是它自己在目标中的 ID，而推送之前不会有这个 ID</translation>
    </message>
    <message>
        <source>Rows blocked by a brake</source>
        <translation>有行被保护机制拦截</translation>
    </message>
    <message>
        <source>The hub was restored, and the target may have rows that were sent after the backup. Creates are blocked until you pull, compare with the target and adopt those rows.</source>
        <translation>中间库已从备份恢复，目标中可能有备份之后推送的行。请先拉取、与目标对账并认领这些行，在此之前暂停新增。</translation>
    </message>
    <message numerus="yes">
        <source>The change brake is blocking %Ln row(s) until you approve the plan.</source>
        <translation>
            <numerusform>变更保护拦截了 %Ln 行，等待人工批准变更清单。</numerusform>
        </translation>
    </message>
    <message>
        <source>Disabled or deleted</source>
        <translation>禁用或删除</translation>
    </message>
    <message>
        <source>%1 becomes empty</source>
        <translation>%1 变为空</translation>
    </message>
    <message>
        <source>Code and name both change</source>
        <translation>编码和名称同时改变</translation>
    </message>
    <message>
        <source>Resent with a new request body</source>
        <translation>按新的请求体重新推送</translation>
    </message>
    <message>
        <source>%1 is rewritten</source>
        <translation>改写 %1</translation>
    </message>
    <message>
        <source>a change at the source</source>
        <translation>源系统中的变化</translation>
    </message>
    <message>
        <source>an edit of variables, a time zone or a strategy used in a lookup</source>
        <translation>对变量、时区或被查找方案的修改</translation>
    </message>
    <message>
        <source>version %1 of the strategy &quot;%2&quot;</source>
        <translation>方案“%2”的版本 %1</translation>
    </message>
    <message>
        <source>version %1 of the dictionary &quot;%2&quot;</source>
        <translation>映射字典“%2”的版本 %1</translation>
    </message>
    <message>
        <source>The change brake is not blocking any rows.</source>
        <translation>变更保护没有拦截任何内容。</translation>
    </message>
    <message>
        <source>Sent in the last 7 days</source>
        <translation>近 7 天已推送</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>Secret variable</source>
        <translation>密钥变量</translation>
    </message>
    <message numerus="yes">
        <source>The hub and its backups contain %Ln plain-text credential(s) (%1).</source>
        <translation>
            <numerusform>中间库及其备份中有 %Ln 个明文凭据（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move credentials to the keychain from the workspace menu, or with &quot;tidemark secret move&quot;.</source>
        <translation>请通过工作区菜单或“tidemark secret move”把凭据移入密钥环。</translation>
    </message>
    <message>
        <source>No definition contains a plain-text credential.</source>
        <translation>所有定义中都没有明文凭据。</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln credential(s) out of the definitions. Earlier backups are unchanged.</source>
        <translation>
            <numerusform>已从定义中移出 %Ln 个凭据。之前的备份保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm whether it is the same system or a new one: on the Connections page, or with &quot;tidemark connection confirm %1 same&quot; or &quot;new&quot;.</source>
        <translation>请说明这是同一个系统还是新系统：在“连接”页面操作，或运行“tidemark connection confirm %1 same”（新系统用“new”）。</translation>
    </message>
    <message>
        <source>key: %1</source>
        <translation>键：%1</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; were read from %2, but its source is now %3.</source>
        <translation>“%1”的记录读自 %2，而它的源系统现在是 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no changes to confirm.</source>
        <translation>“%1”没有需要确认的变更。</translation>
    </message>
    <message>
        <source>Confirmed. Runs on &quot;%1&quot; can continue.</source>
        <translation>已确认。“%1”上的运行可以继续。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been reset, and its schedules are off. Run a full init, then compare with its target and adopt the existing rows.</source>
        <translation>“%1”将从头开始，调度已关闭。请先做全量初始化，再与目标对账并认领其中已有的行。</translation>
    </message>
    <message>
        <source>All rows of &quot;%1&quot; are queued for the new target, and its schedules are off. Before you deliver, compare with that target and adopt the existing rows.</source>
        <translation>“%1”的所有行都需要发往新目标，调度已关闭。推送之前，请先与该目标对账并认领其中已有的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would send a secret to %2, but the secret was entered for a different address.</source>
        <translation>“%1”会把密钥发往 %2，但该密钥不是为这个地址输入的。</translation>
    </message>
    <message>
        <source>Enter the secret for that address. To use the current secret, confirm it on the Connections page or with &quot;tidemark connection confirm %1 same&quot;.</source>
        <translation>请输入该地址对应的密钥。如果就是现有密钥，请在“连接”页面确认，或运行“tidemark connection confirm %1 same”。</translation>
    </message>
    <message>
        <source>is a plain-text credential. %1</source>
        <translation>是明文凭据。%1</translation>
    </message>
    <message>
        <source>is a credential and would be stored in plain text</source>
        <translation>是凭据，将以明文保存</translation>
    </message>
    <message>
        <source>Store it in the keychain</source>
        <translation>存入密钥环</translation>
    </message>
    <message numerus="yes">
        <source>%1 The change brake would block %Ln row(s).</source>
        <translation>
            <numerusform>%1变更保护将拦截 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Braked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>blocked by the change brake</source>
        <translation>被变更保护拦截</translation>
    </message>
    <message>
        <source>Changed rows are not sent, because the target has only one request, which may create duplicates.</source>
        <translation>修改过的行未推送，因为目标只有一个请求，可能会重复新增。</translation>
    </message>
    <message>
        <source>Add an update request to the target, or set upsert if the current request updates existing rows.</source>
        <translation>请为目标配置更新请求；如果该请求会更新已有的行，请设置 upsert。</translation>
    </message>
    <message>
        <source>%1, %2 braked</source>
        <translation>%1，%2 行被拦截</translation>
    </message>
    <message>
        <source>All rows were sent except held, braked or failed rows, which stay in the outbox with their reasons.</source>
        <translation>除挂起、被拦截和失败的行外均已推送；这些行附有原因，等待处理。</translation>
    </message>
    <message>
        <source>Restored, with all schedules off. A target may have rows that were sent after the backup, so creates are blocked until you pull, compare with the target and adopt those rows.</source>
        <translation>已恢复，所有调度均已关闭。目标中可能有备份之后推送的行，请先拉取、对账并认领这些行，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>The definitions were changed in the meantime. Try again.</source>
        <translation>定义在此期间被修改过，请重试。</translation>
    </message>
    <message>
        <source>%1 has a different value from the one in the definition, and would override it.</source>
        <translation>%1 的值与定义里填写的不同，而且会被优先使用。</translation>
    </message>
    <message>
        <source>Credentials moved to the keychain</source>
        <translation>凭据已移入密钥环</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Rows in this run lack the field &quot;%1&quot;, which earlier rows have. The source may have renamed it.</source>
        <translation>本次运行的部分行缺少字段“%1”，而之前的行都有。源系统可能改了字段名。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; was %2, but is %3 in rows of this run.</source>
        <translation>字段“%1”原来是%2，本次运行的行里却是%3。</translation>
    </message>
    <message numerus="yes">
        <source>Fetching the details of %Ln older row(s).</source>
        <translation>
            <numerusform>正在为 %Ln 个较早的行拉取详情。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source had no detail for some older rows.</source>
        <translation>源系统没有返回部分较早行的详情。</translation>
    </message>
    <message>
        <source>The server must support TLS, with a certificate for %1 signed by a CA in %2.</source>
        <translation>服务器必须提供 TLS，其证书须包含 %1，并由 %2 中的机构签发。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2027-01-05 08:00:00.</source>
        <translation>“%1”不是有效的时间，格式应如 2027-01-05 08:00:00。</translation>
    </message>
    <message>
        <source>another row has this key and could not be moved to its new key</source>
        <translation>占用该键的行未能改为新的键</translation>
    </message>
    <message>
        <source>the table has rows under both its old key and its new one; remove one</source>
        <translation>表中旧键和新键下各有一行，请删除其中一行</translation>
    </message>
    <message numerus="yes">
        <source>The target has %Ln row(s) of this strategy.</source>
        <translation>
            <numerusform>目标中有此方案的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; now signs in to %2 as &quot;%3&quot;, which may be a different account.</source>
        <translation>“%1”现在通过“%3”登录 %2，这可能是该系统中的另一个账号。</translation>
    </message>
    <message>
        <source>Check both rows in the target. An update request must identify its row by TARGET_ID.</source>
        <translation>请在目标中核对这两行。更新请求必须用 TARGET_ID 指明要更新的行。</translation>
    </message>
    <message>
        <source>The response looks successful, but has %1</source>
        <translation>响应看起来是成功，但其中 %1</translation>
    </message>
    <message>
        <source>The response reports a failure, but the row may have been stored: %1</source>
        <translation>响应表示失败，但该行可能已保存。%1</translation>
    </message>
    <message>
        <source>According to %1, the results are not in the same order as the rows; set result_key.</source>
        <translation>从 %1 来看，结果的顺序与推送的行不一致，请设置 result_key。</translation>
    </message>
    <message>
        <source>No record has the field &quot;%1&quot;, so nothing is delivered. Correct the field name, fetch details if the field is only in the details, or approve the plan to continue without it.</source>
        <translation>没有任何记录含有字段“%1”，因此暂停推送。请更正字段名；如果只有详情里才有，请开启详情拉取；也可以批准变更清单以接受它。</translation>
    </message>
    <message>
        <source>The previous hub is saved in %1.</source>
        <translation>原来的中间库保留在 %1。</translation>
    </message>
    <message>
        <source>With --confirm: send only if the rows still match the plan with this ID</source>
        <translation>与 --confirm 一起使用：仅当这些行仍与该编号的变更清单一致时才批准</translation>
    </message>
    <message>
        <source>--plan requires --confirm with the plan&apos;s row count.</source>
        <translation>--plan 需要与 --confirm 及变更清单中的行数一起使用。</translation>
    </message>
    <message>
        <source>To approve it: tidemark deliver %1 --confirm %2 --plan %3</source>
        <translation>批准：tidemark deliver %1 --confirm %2 --plan %3</translation>
    </message>
    <message>
        <source>Rows in doubt may already be in the target. To retry them, select them with --row or --cause.</source>
        <translation>结果未知的行可能已经送达，只能用 --row 或 --cause 指定后重试。</translation>
    </message>
    <message>
        <source>%1. No deletion has succeeded yet, so the path or ID may be wrong.</source>
        <translation>%1。还没有成功删除过任何行，路径或 ID 可能有误。</translation>
    </message>
    <message>
        <source>its key has changed; after a restore, key changes wait until you compare with the target</source>
        <translation>它的键已变化，而从备份恢复后需先对账才能改键</translation>
    </message>
    <message>
        <source>The blocked rows have changed since that plan was shown.</source>
        <translation>查看变更清单之后，被拦截的内容又有了变化。</translation>
    </message>
    <message>
        <source>Would duplicate a row in the target</source>
        <translation>目标中已有该行，将重复新增</translation>
    </message>
    <message>
        <source>The target already has some of these rows. Creates are blocked until you compare with the target and adopt those rows.</source>
        <translation>目标中已有其中一部分行。请先与目标对账并认领这些行，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>Would overwrite another record&apos;s row</source>
        <translation>将覆盖另一条记录的行</translation>
    </message>
    <message>
        <source>the strategy &quot;%1&quot; uses the same key; add a key column to distinguish the rows</source>
        <translation>该键已被方案“%1”占用；请在键中增加一列加以区分</translation>
    </message>
    <message>
        <source>a new ID at the source; validate, then compare and adopt</source>
        <translation>源系统给它分配了新的 ID；请先全量校验，再对账并认领</translation>
    </message>
    <message>
        <source>the strategy &quot;%1&quot; also delivers this row there; check this strategy&apos;s target</source>
        <translation>方案“%1”也向此处推送该行；请检查本方案的目标</translation>
    </message>
    <message numerus="yes">
        <source>The target was confirmed as the same system, but only %1 of the %Ln delivered row(s) could be found by ID. Nothing was sent.</source>
        <translation>
            <numerusform>目标已被确认为同一系统，但已推送的 %Ln 行中只有 %1 行能按原 ID 找到。未推送任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm again, on the Deliveries page or with &quot;tidemark outbox target %1 new&quot;. If you answer &quot;same&quot; again, this check is skipped.</source>
        <translation>请在“推送”页重新确认，或执行“tidemark outbox target %1 new”。再次确认为同一系统（same）时不再检查。</translation>
    </message>
    <message>
        <source>The target&apos;s existing rows could not be read. %1</source>
        <translation>无法查看目标中已有哪些行。%1</translation>
    </message>
    <message>
        <source>The target&apos;s list cannot be read, and the target may already have these rows. Creates are blocked until you correct the list or approve the plan.</source>
        <translation>无法读取目标的列表，目标中可能已有这些行。请修正列表或批准变更清单，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>Ignore these rows until they change</source>
        <translation>不再需要这些行，除非它们发生变化</translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %Ln row(s).</source>
        <translation>
            <numerusform>已忽略 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>List the rows that were set aside and are still missing</source>
        <translation>列出已搁置且至今仍未到达的行</translation>
    </message>
    <message>
        <source>&quot;tidemark %1&quot; shows the rows that were set aside.</source>
        <translation>用“tidemark %1”查看被搁置的行。</translation>
    </message>
    <message numerus="yes">
        <source>Slowed down by the rate limit: about %Ln call(s) per minute.</source>
        <translation>
            <numerusform>因调用次数受限而放慢：每分钟约 %Ln 次调用。</numerusform>
        </translation>
    </message>
    <message>
        <source>The response from &quot;%1&quot; is not valid in UTF-8 or in a charset that it declares.</source>
        <translation>“%1”的响应既不是 UTF-8，也不是它所声明的字符集。</translation>
    </message>
    <message>
        <source>The API must declare its charset in Content-Type, such as charset=GBK.</source>
        <translation>请让接口在 Content-Type 中注明字符集，例如 charset=GBK。</translation>
    </message>
    <message>
        <source>Ask the administrator to check the user&apos;s permissions and licence.</source>
        <translation>请管理员检查该用户的权限和许可。</translation>
    </message>
    <message>
        <source>A response with no rows is accepted only if it looks successful. Try again later. If this is how the API reports &quot;no rows&quot;, set source.ok_when or add a rule to source.replies.</source>
        <translation>响应中没有数据，也无法确认请求是否成功。请稍后重试。如果接口就是这样表示“没有数据”的，请设置 source.ok_when，或在 source.replies 中添加一条规则。</translation>
    </message>
    <message>
        <source>no list in the response</source>
        <translation>响应中没有列表</translation>
    </message>
    <message>
        <source>Check the app key and the app secret.</source>
        <translation>请检查应用 Key 和应用密钥。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an app key but no app secret.</source>
        <translation>“%1”有应用 Key，但没有应用密钥。</translation>
    </message>
    <message>
        <source>Its secret must be the client secret, a colon and the app secret.</source>
        <translation>它的密钥须依次写上 Client Secret、英文冒号和应用密钥。</translation>
    </message>
    <message>
        <source>The source returned the first page but not the second; check the paging. %1</source>
        <translation>源系统给出了第一页，却没有给出第二页；请检查分页设置。%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln check(s) were inconclusive.</source>
        <translation>
            <numerusform>%1另有 %Ln 项无法判断。</numerusform>
        </translation>
    </message>
    <message>
        <source>is required, because parameters of several paging styles are set</source>
        <translation>请填写，因为同时设置了多种分页方式的参数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not specify the ID field yet (source.id).</source>
        <translation>“%1”还没有指定哪个字段是行的 ID（source.id）。</translation>
    </message>
    <message>
        <source>To get a suggestion, use Test in the editor, or run &quot;tidemark test %1 --apply&quot;.</source>
        <translation>“测试”会给出建议：可在编辑器中测试，或运行“tidemark test %1 --apply”。</translation>
    </message>
    <message>
        <source>Daily count</source>
        <translation>每日核数</translation>
    </message>
    <message>
        <source>The daily count failed and will be retried after the next pull. %1</source>
        <translation>每日核数失败，将在下次增量拉取后重试。%1</translation>
    </message>
    <message numerus="yes">
        <source>The source returns at most %Ln row(s) per query.</source>
        <translation>
            <numerusform>源系统一次查询最多给出 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source returned exactly %1 rows, which looks like a result cap. A narrower time window cannot be used to check for more rows.</source>
        <translation>源系统正好给出 %1 行，像是达到了上限，而又无法用更窄的时间窗口判断是否还有更多。</translation>
    </message>
    <message>
        <source>The source does not return rows in ascending key order.</source>
        <translation>源系统的列表没有按键升序排列。</translation>
    </message>
    <message>
        <source>More rows share the ID %1 than fit on one page.</source>
        <translation>ID %1 对应的行数超过了一页的容量。</translation>
    </message>
    <message>
        <source>The source&apos;s clock could not be tested. %1</source>
        <translation>无法检验源系统的时钟。%1</translation>
    </message>
    <message>
        <source>%1 It seems to ignore the parameter &quot;%2&quot;.</source>
        <translation>%1它似乎不认识参数“%2”。</translation>
    </message>
    <message>
        <source>The source reported a total of %1 but returned %2; its order may be unstable, or it may list a row twice.</source>
        <translation>源系统的计数是 %1，实际到达 %2；它的排序可能不稳定，也可能重复列出了某些行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; returns HTTP 404 for the detail of %2, and returns no details for other rows either.</source>
        <translation>请求 %2 的详情时，“%1”返回 HTTP 404，其他行的详情也取不到。</translation>
    </message>
    <message>
        <source>Check source.detail.path. If it is correct, a gateway cannot reach the API; try again later.</source>
        <translation>请检查 source.detail.path。如果无误，说明网关找不到该接口，请稍后重试。</translation>
    </message>
    <message>
        <source>The ID %1 was returned with two different contents. The source&apos;s pages could not be read again to check whether this was an edit.</source>
        <translation>ID %1 先后带来了两种内容，而源系统不允许重读这些页，无法判断这是不是一次修改。</translation>
    </message>
    <message>
        <source>Several rows share the ID %1 and differ in %2. One would overwrite the other.</source>
        <translation>ID %1 对应多行，它们的 %2 不同。这些行会互相覆盖。</translation>
    </message>
    <message>
        <source>The source returned no detail for some listed rows. Their list rows are stored, and existing details in the hub are kept.</source>
        <translation>源系统列出的部分行没有详情。这些行的列表数据已保存，中间库原有的详情保持不变。</translation>
    </message>
    <message>
        <source>Some times at &quot;%1&quot; have an unknown format, so their rows count as undated.</source>
        <translation>“%1”中有些时间的格式无法识别，这些行按无时间戳处理。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed row(s) had modification times before this pull&apos;s time window. The source&apos;s time zone may not be %1, its clock may be slow, or it may commit late. Pulls read one extra day back while this continues.</source>
        <translation>
            <numerusform>有 %Ln 行发生了变化，但修改时间早于本次拉取的时间窗口。可能是源系统的时区不是 %1、它的时钟偏慢，或者提交有延迟。在此期间，增量拉取会多往前读一天。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading again to confirm %Ln missing or older row(s).</source>
        <translation>
            <numerusform>正在重新读取，以确认 %Ln 行缺失或变旧的数据。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), such as ID %1, had an older version than the hub and were not stored. If the source was really rolled back, run a validation to accept them.</source>
        <translation>
            <numerusform>有 %Ln 行（例如 ID %1）比中间库里的版本更旧，因此没有保存。如果源系统确实回退了，全量校验会接受它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source returns the first page, but not the page after row %1. %2</source>
        <translation>源系统能给出第一页，却不给出第 %1 行之后的那一页。%2</translation>
    </message>
    <message>
        <source>Check source.paging and source.id against the API documentation. Probe can help.</source>
        <translation>请对照接口文档检查 source.paging 和 source.id。“探测”可以帮忙。</translation>
    </message>
    <message>
        <source>One added row and one removed row could hide a skipped row, so the slice is read again.</source>
        <translation>一增一删可能掩盖被跳过的行，因此再读一遍。</translation>
    </message>
    <message>
        <source>Rows kept being added and removed, so no read could be verified as complete.</source>
        <translation>不断有行增加和离开，没有哪一遍能证实是完整的。</translation>
    </message>
    <message>
        <source>%1 More rows than that have the same modification time.</source>
        <translation>%1而同一修改时间的行数超过了这个数。</translation>
    </message>
    <message>
        <source>%1 To read them in parts, the strategy needs a time window with both LAST_SYNC_TIME and CURRENT_TIME.</source>
        <translation>%1要分段读取，方案的时间窗口须同时使用 LAST_SYNC_TIME 和 CURRENT_TIME。</translation>
    </message>
    <message numerus="yes">
        <source>Dismiss %Ln row(s)</source>
        <translation>
            <numerusform>忽略这 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>This was the response to the detail request for %1. Try again later. If it means that the row has no detail, set source.detail.missing_when.</source>
        <translation>这是它对 %1 的详情请求的答复。请稍后重试。如果这表示没有详情，请设置 source.detail.missing_when。</translation>
    </message>
    <message>
        <source>The source reports more rows, but its response does not point to a next page; check source.paging.next.</source>
        <translation>源系统表示还有更多行，但从响应中找不到下一页；请检查 source.paging.next。</translation>
    </message>
    <message>
        <source>Each organisation has its own copy of a row. Set one organisation in the connection.</source>
        <translation>每个组织各有一份相同编码的行。请在连接中指定要读取的组织。</translation>
    </message>
    <message>
        <source>The source has a page 0, whose rows the strategy would never read.</source>
        <translation>源系统有第 0 页，方案永远读不到这一页的行。</translation>
    </message>
    <message>
        <source>Set source.paging.first to 0.</source>
        <translation>请把 source.paging.first 设为 0。</translation>
    </message>
    <message>
        <source>The source returns rows for a start time of 1970 but none for 1980, so pulls would return nothing.</source>
        <translation>从 1970 年起查询有数据，从 1980 年起查询却没有，因此增量拉取将什么也取不到。</translation>
    </message>
    <message>
        <source>Check the unit of the time parameters, such as milliseconds instead of seconds. Probe can find the correct unit.</source>
        <translation>请检查时间参数的单位，例如接口要的是秒却传了毫秒。“探测”可以找出正确的单位。</translation>
    </message>
    <message>
        <source>The source&apos;s clock is %1 ahead of this computer&apos;s. Time windows use the source&apos;s clock.</source>
        <translation>源系统时钟比本机快 %1，时间窗口以源系统时钟为准。</translation>
    </message>
    <message>
        <source>The detail of %1 was requested, but the source returned the detail of %2.</source>
        <translation>请求的是 %1 的详情，源系统返回的却是 %2 的详情。</translation>
    </message>
    <message>
        <source>The response contained rows, but others may be missing. Try again later. If the API includes this in every successful response, set source.ok_when.</source>
        <translation>该响应带有数据行，但可能缺少其他行。请稍后重试。如果该 API 每次成功都这样返回，请设置 source.ok_when。</translation>
    </message>
    <message>
        <source>A response contained rows but also reported %1, so other rows may be missing.</source>
        <translation>某个响应带有数据行，同时又返回了 %1，因此可能缺少其他行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) reverted to an older version, which the source returned in two reads. If the cause is a lagging replica, validate again after it has caught up.</source>
        <translation>
            <numerusform>有 %Ln 行回退到了较旧的版本，源系统连续两次都返回该版本。如果是只读副本延迟所致，请待其同步后再次全量校验。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source returns rows such as %1 only without a time filter, so pulls would return nothing.</source>
        <translation>只有不带时间过滤时，源系统才返回 %1 等行，因此增量拉取将取不到任何数据。</translation>
    </message>
    <message>
        <source>Check the unit and format of the time parameters, and which one is the start time. Probe can find the correct format.</source>
        <translation>请检查时间参数的单位、格式，以及起止是否写反。“探测”可以找出正确的格式。</translation>
    </message>
    <message>
        <source>The source returned row %1 for a time window that ends more than a day before its &quot;%2&quot;. It filters by another time, such as the creation time, so pulls would miss edits.</source>
        <translation>查询窗口的终点比行 %1 的“%2”早一天以上，源系统却返回了该行。可见它是按其他时间（如创建时间）过滤的，增量拉取会漏掉修改。</translation>
    </message>
    <message>
        <source>Use the API&apos;s parameters for the modification time, or correct source.modified. If it has none, remove the time parameters, so that each pull reads all rows.</source>
        <translation>请改用该 API 按修改时间过滤的参数，或更正 source.modified。如果没有这类参数，请删除时间参数，让每次拉取都读取全部行。</translation>
    </message>
    <message>
        <source>A time window around a row&apos;s modification time did not return the rows with that time. Check the connection&apos;s time zone and the modification time field.</source>
        <translation>用某行自身时间前后的窗口查询，却未返回该时间的行。请检查连接的时区和修改时间字段。</translation>
    </message>
    <message>
        <source>A time window around the modification time of row %1 did not return that row. The source seems to filter by another time, such as the creation time, so pulls would miss edits.</source>
        <translation>用行 %1 的修改时间前后的窗口查询，却未返回该行。源系统可能是按其他时间（如创建时间）过滤的，增量拉取会漏掉修改。</translation>
    </message>
    <message>
        <source>Tidemark stopped this task because of an internal error (%1).</source>
        <translation>发生内部错误（%1），Tidemark 已停止此任务。</translation>
    </message>
    <message>
        <source>What was stored is kept. Try again, and report it with the file from &quot;tidemark doctor --bundle FILE&quot;.</source>
        <translation>已保存的数据不受影响。请重试，并在反馈时附上“tidemark doctor --bundle FILE”生成的文件。</translation>
    </message>
    <message>
        <source>Account ID</source>
        <translation>账套 ID</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>App ID</source>
        <translation>应用 ID</translation>
    </message>
    <message>
        <source>Method</source>
        <comment>of signing in</comment>
        <translation>认证方式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Session, signed with SHA-256</source>
        <translation>会话登录，SHA-256 签名</translation>
    </message>
    <message>
        <source>Session, signed with SHA-1</source>
        <translation>会话登录，SHA-1 签名</translation>
    </message>
    <message>
        <source>Sign each request (Kingdee gateway)</source>
        <translation>每次请求都签名（金蝶网关）</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>Its code, such as 100; leave empty to read all</source>
        <translation>组织编码，例如 100；留空则读取全部组织</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer 令牌</translation>
    </message>
    <message>
        <source>User and password</source>
        <translation>用户名和密码</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>OAuth 2 client credentials</source>
        <translation>OAuth 2 客户端凭据</translation>
    </message>
    <message>
        <source>Send key in</source>
        <translation>密钥位置</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>查询参数</translation>
    </message>
    <message>
        <source>Key name</source>
        <translation>密钥参数名</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>令牌地址</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>Client ID</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>授权范围</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>For MySQL or MariaDB, start with mysql://</source>
        <translation>MySQL 或 MariaDB 请以 mysql:// 开头</translation>
    </message>
    <message>
        <source>Allow remote connections without TLS</source>
        <translation>允许不经 TLS 连接其他主机</translation>
    </message>
    <message>
        <source>Identify ledger by</source>
        <translation>指定账套的方式</translation>
    </message>
    <message>
        <source>An instance ID</source>
        <translation>实例 ID</translation>
    </message>
    <message>
        <source>A fixed app key, as for a test ledger</source>
        <translation>固定的应用 Key（如沙箱账套）</translation>
    </message>
    <message>
        <source>Instance ID</source>
        <translation>实例 ID</translation>
    </message>
    <message>
        <source>App key</source>
        <translation>应用 Key</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>IDC 域名</translation>
    </message>
    <message>
        <source>The client secret, a colon and the app secret.</source>
        <translation>依次填写 Client Secret、英文冒号和应用密钥。</translation>
    </message>
    <message>
        <source>cannot be used together with %1; give only one of them</source>
        <translation>不能与 %1 同时使用，请只填写其中一个</translation>
    </message>
    <message>
        <source>A run of the kind &quot;%1&quot; does not read a source into the hub.</source>
        <translation>“%1”类型的运行不会把源系统的数据读入中间库。</translation>
    </message>
    <message>
        <source>Send credentials in the body</source>
        <translation>在请求体中发送凭据</translation>
    </message>
    <message>
        <source>is missing; one of these is required: %1</source>
        <translation>请填写 %1 中的一项</translation>
    </message>
    <message>
        <source>Show the health of every registered workspace</source>
        <translation>显示所有已登记工作区的健康状况</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) now count as enabled in the target.</source>
        <translation>
            <numerusform>%Ln 行现已视为在目标中启用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm that rows which are wanted again are enabled in the target</source>
        <translation>确认恢复推送的行已在目标中启用</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A remark on the entry, for people</source>
        <translation>条目的备注，仅供查阅</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not set a key of one of the project&apos;s connections.</source>
        <translation>“%1”设置的不是项目中某个连接的配置项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to %2</source>
        <translation>“%1”指向 %2</translation>
    </message>
    <message>
        <source>A connection that leads to the same system in the copy. May be repeated</source>
        <translation>在副本中仍指向同一系统的连接；可多次指定</translation>
    </message>
    <message>
        <source>Name each connection once, with --set or --same.</source>
        <translation>请用 --set 或 --same 指定每个连接，且只用其中一种。</translation>
    </message>
    <message>
        <source>Copied the definitions to %1. Enter its secrets, then run each full init.</source>
        <translation>已将定义复制到 %1。请填写密钥，再逐个执行全量初始化。</translation>
    </message>
    <message>
        <source>Copy the definitions into a new workspace for another ledger, without records</source>
        <translation>将定义复制到新工作区，供其他账套使用，不含记录</translation>
    </message>
    <message>
        <source>The record&apos;s code, or its ID at the source or in the target</source>
        <translation>记录的编码，或其在源系统、目标中的 ID</translation>
    </message>
    <message>
        <source>Several records have the code or ID &quot;%1&quot;.</source>
        <translation>有多条记录的编码或 ID 为“%1”。</translation>
    </message>
    <message>
        <source>Use one of their IDs at the source: %1</source>
        <translation>请改用其中一个源系统 ID：%1</translation>
    </message>
    <message>
        <source>Pull, compare or send one record, in a few calls</source>
        <translation>通过少量调用，拉取、比对或推送单条记录</translation>
    </message>
    <message>
        <source>Read one record from its source again</source>
        <translation>从源系统重新读取一条记录</translation>
    </message>
    <message>
        <source>Compare one record with its source and its target as they are now</source>
        <translation>将一条记录与源系统和目标的实时数据比对</translation>
    </message>
    <message>
        <source>Send one record to the target now</source>
        <translation>立即向目标推送一条记录</translation>
    </message>
    <message>
        <source>Start from this saved view</source>
        <translation>以此已保存的视图为基础</translation>
    </message>
    <message>
        <source>The fields to show, with commas between them; --fields lists them</source>
        <translation>要显示的字段，以逗号分隔；可用 --fields 列出</translation>
    </message>
    <message>
        <source>A condition: FIELD=VALUE, != (is not), ~ (contains), &gt;= or &lt;=. With no value, = means empty. May be repeated</source>
        <translation>筛选条件，形如 FIELD=VALUE，也可用 !=（不等于）、~（包含）、&gt;= 或 &lt;=。= 后不带值表示为空；可多次指定</translation>
    </message>
    <message>
        <source>The field to sort by</source>
        <translation>排序字段</translation>
    </message>
    <message>
        <source>Sort from the highest to the lowest</source>
        <translation>按降序排列</translation>
    </message>
    <message>
        <source>Only records with this text in their code, name, ID or chosen columns</source>
        <translation>仅限编码、名称、ID 或所选列包含此内容的记录</translation>
    </message>
    <message>
        <source>No record of &quot;%1&quot; has a field &quot;%2&quot;.</source>
        <translation>“%1”的记录都没有字段“%2”。</translation>
    </message>
    <message>
        <source>Add --fields to list them.</source>
        <translation>加上 --fields 可列出字段。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition.</source>
        <translation>“%1”不是有效的条件。</translation>
    </message>
    <message>
        <source>Write a field, then =, !=, ~, &gt;= or &lt;=, then a value. Put quotes around all of it.</source>
        <translation>请依次写字段、运算符（=、!=、~、&gt;= 或 &lt;=）和值，并用引号括起整个条件。</translation>
    </message>
    <message>
        <source>There is no saved view &quot;%1&quot;.</source>
        <translation>视图“%1”不存在。</translation>
    </message>
    <message>
        <source>Add --views to list them.</source>
        <translation>加上 --views 可列出视图。</translation>
    </message>
    <message>
        <source>List the fields instead of the records</source>
        <translation>列出字段，而非记录</translation>
    </message>
    <message>
        <source>List this field&apos;s values with their counts instead</source>
        <translation>改为列出此字段的各个值及其数量</translation>
    </message>
    <message>
        <source>List the saved views instead</source>
        <translation>改为列出已保存的视图</translation>
    </message>
    <message>
        <source>Save the columns, conditions, search, state and order under this name</source>
        <translation>以此名称保存列、条件、搜索内容、状态和排序</translation>
    </message>
    <message>
        <source>Remove this saved view</source>
        <translation>删除此视图</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Part of a code, a name or an ID</source>
        <translation>编码、名称或 ID 的一部分</translation>
    </message>
    <message>
        <source>The number to list (default: 20)</source>
        <translation>显示条数（默认：20）</translation>
    </message>
    <message>
        <source>Row sent: %1</source>
        <translation>推送内容：%1</translation>
    </message>
    <message>
        <source>Find a code, a name or an ID in every strategy</source>
        <translation>在所有方案中查找编码、名称或 ID</translation>
    </message>
    <message>
        <source>Only those with this result</source>
        <translation>仅限此结果</translation>
    </message>
    <message>
        <source>Only those at or after this time, in this computer&apos;s time zone</source>
        <translation>仅限此时间及之后，按本机时区</translation>
    </message>
    <message>
        <source>Only those up to this time</source>
        <translation>仅限截至此时间</translation>
    </message>
    <message>
        <source>Only those with this text in a message, an address, a header or a body</source>
        <translation>仅限消息、地址、请求头、响应头或正文包含此内容的项</translation>
    </message>
    <message>
        <source>Specify --result only once.</source>
        <translation>--result 只能指定一次。</translation>
    </message>
    <message>
        <source>The request&apos;s ID in &quot;run --requests&quot;</source>
        <translation>“run --requests”中列出的请求 ID</translation>
    </message>
    <message>
        <source>Print it as a curl command, with *** for each secret</source>
        <translation>输出为 curl 命令，密钥以 *** 代替</translation>
    </message>
    <message>
        <source>This was a database statement, and not an HTTP request.</source>
        <translation>这是数据库语句，不是 HTTP 请求。</translation>
    </message>
    <message>
        <source>Show one request&apos;s headers and bodies, without secrets</source>
        <translation>显示一个请求及其响应的头部和正文，不含密钥</translation>
    </message>
    <message>
        <source>Only this strategy; may be repeated</source>
        <translation>仅限此方案；可多次指定</translation>
    </message>
    <message>
        <source>A file with the curl command; - reads standard input</source>
        <translation>含 curl 命令的文件；- 表示从标准输入读取</translation>
    </message>
    <message>
        <source>The connection to use, or the name of a new one (default: one at that address)</source>
        <translation>要使用的连接，或新连接的名称（默认：该地址的连接）</translation>
    </message>
    <message>
        <source>Several connections have this address.</source>
        <translation>有多个连接使用此地址。</translation>
    </message>
    <message>
        <source>Choose one with --connection.</source>
        <translation>请用 --connection 选择一个。</translation>
    </message>
    <message>
        <source>The table that becomes the target</source>
        <translation>用作目标的数据表</translation>
    </message>
    <message>
        <source>Add the paired fields to the strategy</source>
        <translation>将已配对的字段添加到方案</translation>
    </message>
    <message>
        <source>Add --apply to save the paired fields.</source>
        <translation>加上 --apply 即可保存已配对的字段。</translation>
    </message>
    <message>
        <source>The list&apos;s path (default: that of target.list, or else the target&apos;s)</source>
        <translation>列表路径（默认：target.list 的路径，未设置则用目标的路径）</translation>
    </message>
    <message>
        <source>The strategy that has the target</source>
        <translation>已配置该目标的方案</translation>
    </message>
    <message>
        <source>Set up a strategy&apos;s source</source>
        <translation>配置方案的源系统</translation>
    </message>
    <message>
        <source>Take the request from a curl command; its credentials go to the keychain</source>
        <translation>从 curl 命令提取请求，其中的凭据存入密钥环</translation>
    </message>
    <message>
        <source>Set up and test a strategy&apos;s target</source>
        <translation>配置并测试方案的目标</translation>
    </message>
    <message>
        <source>List the target&apos;s fields, each with a suggested source field</source>
        <translation>列出目标字段及建议配对的源字段</translation>
    </message>
    <message>
        <source>Really send one record, show the response and suggest settings</source>
        <translation>实际推送一条记录，显示响应并给出设置建议</translation>
    </message>
    <message>
        <source>Read one or two pages of the target&apos;s list, and suggest settings</source>
        <translation>读取目标列表的一两页数据，并给出设置建议</translation>
    </message>
    <message>
        <source>Copy the target of another strategy</source>
        <translation>复制其他方案的目标</translation>
    </message>
    <message>
        <source>Only the strategies of this group</source>
        <translation>仅限此分组的方案</translation>
    </message>
    <message>
        <source>Only those with this text in their name, group or connections</source>
        <translation>仅限名称、分组或连接包含此内容的方案</translation>
    </message>
    <message>
        <source>The group; &quot;&quot; for none</source>
        <translation>分组；&quot;&quot; 表示不分组</translation>
    </message>
    <message>
        <source>The strategies</source>
        <translation>方案，可指定多个</translation>
    </message>
    <message>
        <source>Confirm that its records will be deleted</source>
        <translation>确认清除其记录</translation>
    </message>
    <message>
        <source>Put strategies into a group</source>
        <translation>将方案移入分组</translation>
    </message>
    <message>
        <source>Delete a strategy&apos;s records and runs, and keep its definition</source>
        <translation>清空方案的记录和运行历史，保留其定义</translation>
    </message>
    <message>
        <source>%1 has more than %2 characters.</source>
        <translation>%1 超过 %2 个字符。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text.</source>
        <translation>%1 不是 UTF-8 编码的文本。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请另存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Enter the name of the table first.</source>
        <translation>请先填写表名。</translation>
    </message>
    <message>
        <source>The target already has %1, and sending it again may create a duplicate.</source>
        <translation>目标中已有 %1，重新推送可能造成重复。</translation>
    </message>
    <message>
        <source>It is unknown whether the target stored %1.</source>
        <translation>无法确定目标是否已保存 %1。</translation>
    </message>
    <message>
        <source>Check the target, then record the result in the outbox.</source>
        <translation>请到目标中核实，再在推送队列中标明结果。</translation>
    </message>
    <message>
        <source>%1 cannot be sent (%2): %3</source>
        <translation>%1 无法推送（%2），%3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln remark(s) changed</source>
        <translation>
            <numerusform>修改备注 %Ln 条</numerusform>
        </translation>
    </message>
    <message>
        <source>A quote in the command is not closed.</source>
        <translation>命令中有引号未闭合。</translation>
    </message>
    <message>
        <source>Copy the whole command again.</source>
        <translation>请重新复制完整的命令。</translation>
    </message>
    <message>
        <source>The command sends a multipart form or a file, which is not supported.</source>
        <translation>不支持发送 multipart 表单或文件的命令。</translation>
    </message>
    <message>
        <source>The command reads its body from the file %1.</source>
        <translation>该命令从文件 %1 读取请求体。</translation>
    </message>
    <message>
        <source>Put the body itself into the command.</source>
        <translation>请将请求体直接写在命令中。</translation>
    </message>
    <message>
        <source>This is not a curl command.</source>
        <translation>这不是 curl 命令。</translation>
    </message>
    <message>
        <source>In a browser or in Postman, choose &quot;Copy as cURL&quot;.</source>
        <translation>请在浏览器或 Postman 中选择“Copy as cURL”（复制为 cURL）。</translation>
    </message>
    <message>
        <source>The command has more than one address, or a value that lacks its quotes.</source>
        <translation>命令中有多个地址，或有值未加引号。</translation>
    </message>
    <message>
        <source>Paste one command, with plain quotes around each value.</source>
        <translation>请只粘贴一条命令，并用英文引号括起每个值。</translation>
    </message>
    <message>
        <source>The command has no web address.</source>
        <translation>命令中没有网址。</translation>
    </message>
    <message>
        <source>If it has a placeholder such as {{host}}, replace that with the real value.</source>
        <translation>如有 {{host}} 之类的占位符，请替换为实际的值。</translation>
    </message>
    <message>
        <source>pulls are scheduled but deliveries are not, so no change reaches the target</source>
        <translation>已配置拉取调度，但未配置推送，变更不会到达目标</translation>
    </message>
    <message>
        <source>Source ID</source>
        <translation>源系统 ID</translation>
    </message>
    <message>
        <source>Permanent hub ID</source>
        <translation>中间库永久 ID</translation>
    </message>
    <message>
        <source>Enabled state</source>
        <translation>是否启用</translation>
    </message>
    <message>
        <source>Target field</source>
        <translation>目标字段</translation>
    </message>
    <message>
        <source>Source field</source>
        <translation>源字段</translation>
    </message>
    <message>
        <source>needs the ID of &quot;%2&quot;, which %1 will never send while it is %3</source>
        <translation>需要“%2”的 ID，但该记录%3，除非状态改变，否则“%1”永远不会推送它</translation>
    </message>
    <message>
        <source>The body of the command is not valid JSON (%1).</source>
        <translation>命令的请求体不是有效的 JSON（%1）。</translation>
    </message>
    <message>
        <source>The body of the command is neither JSON nor a form.</source>
        <translation>命令的请求体既不是 JSON，也不是表单。</translation>
    </message>
    <message>
        <source>A source is read with GET or POST, but this command uses %1.</source>
        <translation>读取源系统须用 GET 或 POST，而此命令用的是 %1。</translation>
    </message>
    <message>
        <source>A source cannot send the body that this command has.</source>
        <translation>读取源系统时不支持此命令的请求体。</translation>
    </message>
    <message>
        <source>A row is sent with POST, PUT or PATCH, but this command uses %1.</source>
        <translation>推送须用 POST、PUT 或 PATCH，而此命令用的是 %1。</translation>
    </message>
    <message>
        <source>The command has no row in its body.</source>
        <translation>命令的请求体中没有数据行。</translation>
    </message>
    <message>
        <source>Paste the request that creates one row in the target.</source>
        <translation>请粘贴在目标中新增一行的请求。</translation>
    </message>
    <message>
        <source>This command changes one existing row, so every record would overwrite that row.</source>
        <translation>此命令更新的是已有的某一行，每条记录都会覆盖该行。</translation>
    </message>
    <message>
        <source>Paste the request that creates a row first, and this one after it.</source>
        <translation>请先粘贴新增请求，再粘贴此请求。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps its own credentials. Those in the command are not used.</source>
        <translation>“%1”沿用原有凭据，不使用命令中的凭据。</translation>
    </message>
    <message>
        <source>The same request: it updates a row that exists</source>
        <translation>沿用同一请求（它会更新已有的行）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no API as its target.</source>
        <translation>“%1”的目标不是 API。</translation>
    </message>
    <message>
        <source>has no entry</source>
        <translation>没有对应的条目</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>the worksheet that lists the differences</comment>
        <translation>差异明细</translation>
    </message>
    <message>
        <source>The source no longer has this row. A validation marks it deleted.</source>
        <translation>源系统中已没有该行，全量校验会将其标记为已删除。</translation>
    </message>
    <message>
        <source>The target&apos;s row has no %1, so that was not compared.</source>
        <translation>目标中的行没有 %1，因此未比对这部分内容。</translation>
    </message>
    <message>
        <source>The source has changes that the hub has not pulled.</source>
        <translation>源系统有变更，中间库尚未拉取。</translation>
    </message>
    <message>
        <source>The row was delivered, but the target no longer has it.</source>
        <translation>该行已推送，但目标中已不存在。</translation>
    </message>
    <message>
        <source>The hub has not delivered this state of the row (%1).</source>
        <translation>中间库尚未推送该行的当前内容（%1）。</translation>
    </message>
    <message>
        <source>The row was changed in the target after it was delivered.</source>
        <translation>该行推送后在目标中被修改过。</translation>
    </message>
    <message>
        <source>No difference was found, but not every side could be read.</source>
        <translation>未发现差异，但部分系统未能读取。</translation>
    </message>
    <message>
        <source>The source and the hub agree.</source>
        <translation>源系统与中间库一致。</translation>
    </message>
    <message>
        <source>The source, the hub and the target agree.</source>
        <translation>源系统、中间库和目标三方一致。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Sent at</source>
        <translation>发送时间</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Compared: %1 (%2)</source>
        <translation>比对结果为“%1”（%2）</translation>
    </message>
    <message>
        <source>%1: the hub has %2, and the other side has %3</source>
        <translation>%1：中间库为 %2，对方为 %3</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>已开启调度</translation>
    </message>
    <message>
        <source>Held or failed</source>
        <translation>挂起或失败</translation>
    </message>
    <message>
        <source>The sample must be JSON, or a curl command.</source>
        <translation>示例必须是 JSON 或 curl 命令。</translation>
    </message>
    <message>
        <source>The sample has no row with fields.</source>
        <translation>示例中没有含字段的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no records to take the source&apos;s fields from.</source>
        <translation>“%1”还没有记录，无法获取源字段。</translation>
    </message>
    <message>
        <source>Run a full init first.</source>
        <translation>请先执行全量初始化。</translation>
    </message>
    <message>
        <source>%1 still sends %2. Check that this is right for the new ledger.</source>
        <translation>“%1”仍会发送 %2，请确认是否适用于新账套。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>counts of things</comment>
        <translation>%1和 %2</translation>
    </message>
    <message>
        <source>Say which ledger &quot;%1&quot; leads to in the copy.</source>
        <translation>请指定“%1”在副本中指向哪个账套。</translation>
    </message>
    <message>
        <source>There is already a workspace &quot;%1&quot;.</source>
        <translation>工作区“%1”已存在。</translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation>复制自“%1”</translation>
    </message>
    <message>
        <source>The hub has no such request. It may have been pruned.</source>
        <translation>中间库没有该请求，可能已被清理。</translation>
    </message>
    <message>
        <source>Ran in order: %1 of %2 succeeded.</source>
        <translation>已按顺序运行：共 %2 个，成功 %1 个。</translation>
    </message>
    <message>
        <source>Sent</source>
        <comment>of a notification</comment>
        <translation>已发送</translation>
    </message>
    <message>
        <source>If the row was deleted in the target, recreate it from the outbox.</source>
        <translation>如果该行已在目标中删除，请在推送队列中重新创建。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were skipped, and stay unsent until they change or are retried.</source>
        <translation>
            <numerusform>有 %Ln 行已跳过，在变更或重试之前不会推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are wanted again but may still be disabled in the target, because no field carries their state. Map ENABLED, or enable them in the target and confirm that in the outbox.</source>
        <translation>
            <numerusform>有 %Ln 行已恢复推送，但没有字段传递启用状态，它们在目标中可能仍被禁用。请映射 ENABLED，或在目标中启用后到推送队列确认。</numerusform>
        </translation>
    </message>
    <message>
        <source>The target accepted %1.</source>
        <translation>目标已接收 %1。</translation>
    </message>
    <message>
        <source>The target accepted %1. Its ID there is %2.</source>
        <translation>目标已接收 %1，目标 ID 为 %2。</translation>
    </message>
    <message>
        <source>%1 was not accepted (%2). %3</source>
        <translation>%1 未被接收（%2）。%3</translation>
    </message>
    <message>
        <source>Deleted downstream</source>
        <translation>下游已删除</translation>
    </message>
    <message>
        <source>Changed or deleted downstream</source>
        <translation>下游已修改或删除</translation>
    </message>
    <message>
        <source>contains &quot;%1&quot;</source>
        <translation>包含“%1”</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>不为空</translation>
    </message>
    <message>
        <source>The body was not kept. The hub keeps the bodies of failures, and a sample of the others.</source>
        <translation>未保留正文。中间库会保留失败请求的正文，其余请求仅抽样保留。</translation>
    </message>
    <message>
        <source>A long body is kept only in part.</source>
        <translation>过长的正文只保留一部分。</translation>
    </message>
    <message>
        <source>Only the start of this request&apos;s body was kept.</source>
        <translation>此请求的请求体只保留了开头部分。</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>what started a run</comment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Pulled. The record had changed at the source.</source>
        <translation>已拉取，该记录在源系统中有变更。</translation>
    </message>
    <message>
        <source>Pulled. The hub already had this state of the record.</source>
        <translation>已拉取，中间库的记录已是最新。</translation>
    </message>
    <message>
        <source>The start time must be before the end time.</source>
        <translation>起始时间必须早于结束时间。</translation>
    </message>
    <message numerus="yes">
        <source>Deliver all %Ln row(s)</source>
        <translation>
            <numerusform>推送全部 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Added: %1. %2</source>
        <translation>新增%1调度：%2</translation>
    </message>
    <message>
        <source>Removed: %1. %2</source>
        <translation>删除%1调度：%2</translation>
    </message>
    <message>
        <source>Its schedules are turned on.</source>
        <translation>该方案的调度将开启。</translation>
    </message>
    <message numerus="yes">
        <source>Clearing &quot;%1&quot; deletes its %Ln record(s), their history, its runs and the links to the target&apos;s rows, and turns its schedules off. The same goes for strategies that use its records. Definitions and the target are not changed.</source>
        <translation>
            <numerusform>清空“%1”会删除其 %Ln 条记录、记录的历史版本、运行历史以及与目标行的关联，并关闭其调度。使用其记录的方案也会一并清空。定义和目标不受影响。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared &quot;%1&quot;. A copy of the hub as it was is in %2. If the target has rows already, compare with it after the next full init, and adopt them.</source>
        <translation>已清空“%1”，原中间库备份在 %2。如果目标中已有数据，请在下次全量初始化后与目标比对并认领。</translation>
    </message>
    <message>
        <source>The row was not found in &quot;%1&quot; within %2 calls. Set %3.lookup to the list&apos;s search parameter, or compare all rows.</source>
        <translation>调用 %2 次后仍未在“%1”中找到该行。请将 %3.lookup 设为列表的搜索参数，或比对全部行。</translation>
    </message>
    <message>
        <source>Fix the problems marked in red first.</source>
        <translation>请先修正标红的问题。</translation>
    </message>
    <message numerus="yes">
        <source>Deliver the %Ln waiting row(s) now</source>
        <translation>
            <numerusform>立即推送等待中的 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Choose at least one table.</source>
        <translation>请至少选择一张数据表。</translation>
    </message>
    <message>
        <source>Say which ledger &quot;%1&quot; leads to.</source>
        <translation>请指定“%1”指向哪个账套。</translation>
    </message>
    <message numerus="yes">
        <source>Deliver the %Ln selected row(s)</source>
        <translation>
            <numerusform>推送所选 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select all %Ln row(s) shown</source>
        <translation>
            <numerusform>全选显示的 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skip up to %Ln row(s)?</source>
        <translation>
            <numerusform>跳过最多 %Ln 行？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more field(s) found.</source>
        <translation>
            <numerusform>又找到 %Ln 个字段。</numerusform>
        </translation>
    </message>
    <message>
        <source>CONNECTION.KEY=VALUE, such as erp.instance_id=123, for another ledger. Its address and ledger are not taken over. May be repeated</source>
        <translation>CONNECTION.KEY=VALUE，例如 erp.instance_id=123，用于其他账套。原有的地址和账套不会沿用。可重复指定</translation>
    </message>
    <message>
        <source>Only the %1 most frequent values are listed.</source>
        <translation>仅列出最常见的 %1 个值。</translation>
    </message>
    <message>
        <source>The fields cannot be read from &quot;%1&quot;. Give a sample of its rows instead.</source>
        <translation>无法从“%1”读取字段，请改为提供一行示例数据。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>the parts of a duration</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Rows will be delivered to &quot;%1&quot; automatically.</source>
        <translation>数据将自动推送到“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same address and credentials, so it is used.</source>
        <translation>连接“%1”的地址和凭据与此相同，已直接沿用。</translation>
    </message>
    <message>
        <source>is a fixed time, so rows that were modified outside it are never read</source>
        <translation>是固定时间，在此范围之外修改的行永远读不到</translation>
    </message>
    <message>
        <source>Use the time window of each pull</source>
        <translation>改用每次拉取的时间窗口</translation>
    </message>
    <message>
        <source>The list has more rows, but its second page cannot be requested. Set its paging according to the API documentation.</source>
        <translation>列表还有更多行，但无法请求第二页。请按接口文档设置分页。</translation>
    </message>
    <message>
        <source>%1 is a fixed time. If it limits the rows, the others are never read: remove it, or use a template such as {{LAST_SYNC_TIME|datetime}}.</source>
        <translation>%1 是固定时间。如果它用于筛选，范围之外的行将永远读不到：请删除它，或改用 {{LAST_SYNC_TIME|datetime}} 之类的模板。</translation>
    </message>
    <message>
        <source>This command seems to create a row, and a source would send it again with every read.</source>
        <translation>这条命令看起来是新增数据的请求，用作数据来源会在每次读取时重复发送。</translation>
    </message>
    <message>
        <source>Paste the request that lists the rows. If it really only reads, enter it by hand.</source>
        <translation>请粘贴查询列表的请求。如果它确实只读取数据，请手动填写。</translation>
    </message>
    <message>
        <source>The target has rows already, and this one may be among them. Nothing was sent.</source>
        <translation>目标中已有数据，可能已包含这一行，因此未推送。</translation>
    </message>
    <message>
        <source>Test the read-back and use its settings first, so that no row is created a second time.</source>
        <translation>请先测试回读并采用其设置，以免重复创建。</translation>
    </message>
    <message>
        <source>The records were cleared or come from a new system, and the target has the earlier rows. After the full init, creates are blocked until you compare with the target and adopt the matching rows.</source>
        <translation>记录已被清空或来自新系统，而目标中仍有之前的行。全量初始化后，请与目标对账并认领匹配的行，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>Nothing was sent. Held, braked or failed rows stay in the outbox with their reasons.</source>
        <translation>未推送任何行。挂起、被拦截和失败的行附有原因，等待处理。</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>The list has more rows than it returned, but no paging is set for it.</source>
        <translation>列表的行数多于本次返回的行数，但尚未设置分页。</translation>
    </message>
    <message>
        <source>%1 without a full init</source>
        <translation>%1 个方案待初始化</translation>
    </message>
    <message>
        <source>A file name ending in .xlsx, .csv or .tsv</source>
        <translation>以 .xlsx、.csv 或 .tsv 结尾的文件名</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Rows are matched by %1.</source>
        <translation>按 %1 匹配行。</translation>
    </message>
    <message>
        <source>Show how the file is read and its columns are matched, without comparing</source>
        <translation>只显示文件的读取结果和各列对应的字段，不进行比对</translation>
    </message>
    <message>
        <source>--preview needs a file in --against.</source>
        <translation>使用 --preview 时，--against 必须是文件。</translation>
    </message>
    <message>
        <source>Export to an xlsx, csv or jsonl file</source>
        <translation>导出为 xlsx、csv 或 jsonl 文件</translation>
    </message>
    <message>
        <source>Export to an xlsx or csv file</source>
        <translation>导出为 xlsx 或 csv 文件</translation>
    </message>
    <message>
        <source>line %1, character %2: %3</source>
        <translation>第 %1 行第 %2 个字符：%3</translation>
    </message>
    <message>
        <source>%1 has a single backslash. In a Windows path, write each one twice, or use /.</source>
        <translation>%1 中只有一个反斜杠。Windows 路径中的每个反斜杠都要写两次，或改用 /。</translation>
    </message>
    <message>
        <source>a no-break or full-width space (%1). Type an ordinary space.</source>
        <translation>这是不间断空格或全角空格（%1），请改为半角空格。</translation>
    </message>
    <message>
        <source>an invisible character (%1). Delete it.</source>
        <translation>这是不可见字符（%1），请删除。</translation>
    </message>
    <message>
        <source>%1 is not a JSON quote. Type a straight double quote.</source>
        <translation>%1 不是 JSON 的引号，请改为英文双引号。</translation>
    </message>
    <message>
        <source>%1 starts a comment, which JSON does not allow.</source>
        <translation>%1 表示注释，但 JSON 不允许注释。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a full-width character. Type &quot;%2&quot;.</source>
        <translation>“%1”是全角字符，请改为半角的“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand outside quotes.</source>
        <translation>“%1”必须写在引号内。</translation>
    </message>
    <message>
        <source>&quot;,&quot; has nothing after it. Delete it.</source>
        <translation>“,”后面没有内容，请删除。</translation>
    </message>
    <message>
        <source>the line ends inside quotes.</source>
        <translation>引号未闭合就换行了。</translation>
    </message>
    <message>
        <source>The date %1 in cell %2 could start with the day or the month, so it is compared as text.</source>
        <translation>单元格 %2 中的日期 %1 分不清月和日，因此按文本比对。</translation>
    </message>
    <message>
        <source>No column matches the key &quot;%1&quot;.</source>
        <translation>找不到与键“%1”对应的列。</translation>
    </message>
    <message>
        <source>Use the extension .xlsx, .csv, .tsv or .jsonl.</source>
        <translation>请使用扩展名 .xlsx、.csv、.tsv 或 .jsonl。</translation>
    </message>
    <message>
        <source>%1 in cell %2 is a formula error, not a value.</source>
        <translation>单元格 %2 中的 %1 是公式错误，不是有效值。</translation>
    </message>
    <message>
        <source>%1 in cell %2 is a long number that a spreadsheet has rounded. Format the column as text and enter the values again.</source>
        <translation>单元格 %2 中的 %1 是已被表格软件舍入的长数字。请把该列设为文本格式，再重新填写。</translation>
    </message>
    <message>
        <source>Open it in Excel or WPS, and use Save As to save it as xlsx.</source>
        <translation>请用 Excel 或 WPS 打开，再另存为 xlsx。</translation>
    </message>
    <message>
        <source>It is an OpenDocument file.</source>
        <translation>这是 OpenDocument 文件。</translation>
    </message>
    <message>
        <source>It is a PDF document.</source>
        <translation>这是 PDF 文档。</translation>
    </message>
    <message>
        <source>Export it as xlsx or CSV instead.</source>
        <translation>请改为导出 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It is a web page (HTML), not a workbook.</source>
        <translation>该文件实际上是网页（HTML），不是工作簿。</translation>
    </message>
    <message>
        <source>It is XML, such as an XML Spreadsheet 2003, not an xlsx workbook.</source>
        <translation>该文件实际上是 XML（例如“XML 电子表格 2003”），不是 xlsx 工作簿。</translation>
    </message>
    <message>
        <source>It has more than %1 characters.</source>
        <translation>文件超过 %1 个字符。</translation>
    </message>
    <message>
        <source>Export the file again, and do not save it from a spreadsheet. If the numbers are right, use an xlsx file that has them as text.</source>
        <translation>请重新导出文件，且不要用表格软件保存。如果这些数字确实无误，请改用 xlsx 文件，并以文本格式存放。</translation>
    </message>
    <message>
        <source>It has a row or a cell of more than %1 MiB.</source>
        <translation>文件中有一行或一个单元格超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Row %1 (%2) is skipped as another header row.</source>
        <translation>第 %1 行（%2）也是表头，已跳过。</translation>
    </message>
    <message>
        <source>Row %1 (%2) is skipped as a total.</source>
        <translation>第 %1 行（%2）是合计行，已跳过。</translation>
    </message>
    <message>
        <source>Row %1 (%2) is skipped as a footer.</source>
        <translation>第 %1 行（%2）是表尾，已跳过。</translation>
    </message>
    <message>
        <source>%1 Similar rows: %2, on lines %3.</source>
        <translation>%1同类的还有 %2 行，行号为 %3。</translation>
    </message>
    <message>
        <source>Hidden or filtered rows are read too: %1, starting with row %2.</source>
        <translation>被隐藏或筛选掉的 %1 行也已读取，最早的是第 %2 行。</translation>
    </message>
    <message>
        <source>it has too many entries</source>
        <translation>条目过多</translation>
    </message>
    <message>
        <source>It is a binary workbook (xlsb).</source>
        <translation>这是二进制工作簿（xlsb）。</translation>
    </message>
    <message>
        <source>It has more than %1 merged cells.</source>
        <translation>文件中的合并单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>It has more than %1 MiB of text.</source>
        <translation>文件中的文本超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Cannot write %1 in the format that its name says.</source>
        <translation>无法按 %1 的扩展名所表示的格式写入。</translation>
    </message>
    <message>
        <source>a number cannot start with 0. Put quotes around a code.</source>
        <translation>数字不能以 0 开头，编码请加上引号。</translation>
    </message>
    <message>
        <source>Row %1 (%2) could be the header or an entry.</source>
        <translation>第 %1 行（%2）既可能是表头，也可能是条目。</translation>
    </message>
    <message>
        <source>If it is the header, remove the rows above it. If not, specify whether the first row is a header.</source>
        <translation>如果它是表头，请删除它上面的行；否则请指明第一行是否为表头。</translation>
    </message>
    <message>
        <source>Another row on that side has the same key or ID.</source>
        <translation>对方还有一行的键或 ID 与此相同。</translation>
    </message>
    <message>
        <source>Row %1: %2 in cell %3, like most long numbers in its column, has only zeros after its 15th digit. A spreadsheet has probably rounded them.</source>
        <translation>第 %1 行：单元格 %3 中的 %2 和该列多数长数字一样，第 15 位之后全是 0，很可能已被表格软件舍入。</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>A recipe file, or the name of a recipe</source>
        <translation>配方文件，或配方的名称</translation>
    </message>
    <message>
        <source>A recipe file</source>
        <translation>配方文件</translation>
    </message>
    <message>
        <source>%1 A connection can now have the type &quot;%2&quot;.</source>
        <translation>%1 现在可以添加类型为“%2”的连接了。</translation>
    </message>
    <message>
        <source>Describe a system that signs its calls or issues tokens</source>
        <translation>描述一个需要签名或令牌的系统</translation>
    </message>
    <message>
        <source>List the built-in recipes and the workspace&apos;s own</source>
        <translation>列出内置配方和本工作区的配方</translation>
    </message>
    <message>
        <source>Print a recipe as a file</source>
        <translation>按文件格式输出配方</translation>
    </message>
    <message>
        <source>Check a recipe, and show the text that it signs; no call is made</source>
        <translation>检查配方并显示待签名文本，不发起任何调用</translation>
    </message>
    <message>
        <source>Add a recipe to the workspace, or replace the one of its name</source>
        <translation>把配方加入工作区，或替换同名配方</translation>
    </message>
    <message>
        <source>Remove one of the workspace&apos;s own recipes</source>
        <translation>删除本工作区的一个配方</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>%1 The signed text was: %2</source>
        <translation>%1 待签名文本为：%2</translation>
    </message>
    <message>
        <source>The system&apos;s quota of calls is spent. Run it again when the quota has been renewed.</source>
        <translation>该系统的调用额度已用完。请在额度恢复后再运行。</translation>
    </message>
    <message>
        <source>The signature was refused. Check the connection&apos;s settings and its secret.</source>
        <translation>签名被拒绝。请检查连接的设置和密钥。</translation>
    </message>
    <message>
        <source>A rule in &quot;replies&quot; says that this is a refusal.</source>
        <translation>“replies”中的一条规则判定这是拒绝。</translation>
    </message>
    <message>
        <source>is only for a strategy&apos;s source</source>
        <translation>只能用于方案的数据源</translation>
    </message>
    <message>
        <source>A row has no whole number at &quot;%1&quot;.</source>
        <translation>有一行在“%1”处不是整数。</translation>
    </message>
    <message>
        <source>Check source.paging.version.</source>
        <translation>请检查 source.paging.version。</translation>
    </message>
    <message>
        <source>The response has no true or false at &quot;%1&quot;.</source>
        <translation>响应在“%1”处没有 true 或 false。</translation>
    </message>
    <message>
        <source>Check source.paging.more.</source>
        <translation>请检查 source.paging.more。</translation>
    </message>
    <message>
        <source>The record %1 of &quot;%2&quot; has no value for PARENT.%3.</source>
        <translation>“%2”的记录 %1 没有 PARENT.%3 的值。</translation>
    </message>
    <message>
        <source>Check the field&apos;s name against that strategy&apos;s records.</source>
        <translation>请对照该方案的记录检查字段名。</translation>
    </message>
    <message>
        <source>The recipe %1 cannot write this request: %2</source>
        <translation>配方 %1 无法生成此请求：%2</translation>
    </message>
    <message>
        <source>The path %1 leads away from the connection&apos;s address.</source>
        <translation>路径 %1 指向了连接地址以外的地方。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s settings and its secret.</source>
        <translation>请检查连接的设置和密钥。</translation>
    </message>
    <message>
        <source>OAuth 2 refresh token</source>
        <translation>OAuth 2 刷新令牌</translation>
    </message>
    <message>
        <source>Login call</source>
        <translation>登录接口</translation>
    </message>
    <message>
        <source>Login path</source>
        <translation>登录路径</translation>
    </message>
    <message>
        <source>Login body</source>
        <translation>登录请求体</translation>
    </message>
    <message>
        <source>Token field</source>
        <translation>令牌字段</translation>
    </message>
    <message>
        <source>Word before the token</source>
        <translation>令牌前缀</translation>
    </message>
    <message>
        <source>Optional, such as Bearer</source>
        <translation>可选，例如 Bearer</translation>
    </message>
    <message>
        <source>Refresh token</source>
        <translation>刷新令牌</translation>
    </message>
    <message>
        <source>For an app with a client secret, enter that, a colon and the refresh token.</source>
        <translation>如果应用有客户端密钥，请依次输入该密钥、英文冒号和刷新令牌。</translation>
    </message>
    <message>
        <source>Check the login&apos;s path, its body, the password and the token field.</source>
        <translation>请检查登录路径、请求体、密码和令牌字段。</translation>
    </message>
    <message>
        <source>no token at %1</source>
        <translation>%1 处没有令牌</translation>
    </message>
    <message>
        <source>Check the token address and client ID. If the refresh token has expired or was used elsewhere, get a new one and enter it as the secret.</source>
        <translation>请检查令牌地址和客户端 ID。如果刷新令牌已过期或已在别处用过，请重新获取并作为密钥输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot read. %2</source>
        <translation>“%1”无法读取。%2</translation>
    </message>
    <message>
        <source>To check a table, test again after a strategy uses this connection.</source>
        <translation>要检查数据表，请在有方案使用此连接后再测试。</translation>
    </message>
    <message>
        <source>Every strategy that uses this connection matches its table.</source>
        <translation>使用此连接的每个方案都与其数据表相符。</translation>
    </message>
    <message>
        <source>Its columns are %1. Letter case counts.</source>
        <translation>它的列有 %1。区分大小写。</translation>
    </message>
    <message>
        <source>The column %1 (%2) does not hold a date with its time of day, or epoch seconds or milliseconds.</source>
        <translation>列 %1（%2）存放的既不是带时分秒的日期，也不是秒或毫秒时间戳。</translation>
    </message>
    <message>
        <source>Choose another column for source.modified, or remove it so that each pull reads all rows.</source>
        <translation>请为 source.modified 另选一列，或将其删除，让每次拉取都读取全部行。</translation>
    </message>
    <message>
        <source>Set source.id to the column, or the list of columns, that no two rows share.</source>
        <translation>请把 source.id 设为能唯一确定一行的列，或多个列的列表。</translation>
    </message>
    <message>
        <source>the name_values filter needs an object</source>
        <translation>name_values 转换函数需要一个对象</translation>
    </message>
    <message numerus="yes">
        <source>This month&apos;s budget of %Ln call(s) is spent.</source>
        <translation>
            <numerusform>本月的 %Ln 次调用额度已用完。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run it again next month, or raise the connection&apos;s calls_per_month.</source>
        <translation>请下个月再运行，或调高连接的 calls_per_month。</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s budget of %Ln call(s) is spent.</source>
        <translation>
            <numerusform>今天的 %Ln 次调用额度已用完。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run it again tomorrow, or raise the connection&apos;s calls_per_day.</source>
        <translation>请明天再运行，或调高连接的 calls_per_day。</translation>
    </message>
    <message>
        <source>This workspace has no recipe &quot;%1&quot; of its own.</source>
        <translation>本工作区没有自己的配方“%1”。</translation>
    </message>
    <message>
        <source>Change or remove those connections first.</source>
        <translation>请先修改或删除这些连接。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read for each record of &quot;%2&quot;, which has not been read yet.</source>
        <translation>“%1”按“%2”的每条记录读取，但后者尚未读取过。</translation>
    </message>
    <message>
        <source>Run a full init of &quot;%1&quot; first.</source>
        <translation>请先对“%1”运行全量初始化。</translation>
    </message>
    <message>
        <source>is missing; this source can be read only in short time windows, so an init needs the date of the oldest rows that you want</source>
        <translation>缺失；此数据源只能按较短的时间窗口读取，所以初始化需要知道从哪一天读起</translation>
    </message>
    <message>
        <source>the connection&apos;s schedules need at least %1 calls a month, and this strategy&apos;s %2, but its budget is %3</source>
        <translation>该连接的调度每月至少需要 %1 次调用，其中本方案需要 %2 次，但额度只有 %3 次</translation>
    </message>
    <message>
        <source>the connection&apos;s schedules need at least %1 calls a day, and this strategy&apos;s %2, but its budget is %3</source>
        <translation>该连接的调度每天至少需要 %1 次调用，其中本方案需要 %2 次，但额度只有 %3 次</translation>
    </message>
    <message>
        <source>Reads have a start or a longest window, so rows with no time are not read.</source>
        <translation>读取设有起点或最长窗口，因此不会读取没有时间的行。</translation>
    </message>
    <message>
        <source>No row has been modified since %1, where the window that was tried starts.</source>
        <translation>试读的窗口从 %1 开始，此后没有任何行被修改。</translation>
    </message>
    <message>
        <source>Longest window</source>
        <translation>最长窗口</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot; as the code</source>
        <translation>用“%1”作为编码</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot; as the name</source>
        <translation>用“%1”作为名称</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot; as the modification time</source>
        <translation>用“%1”作为修改时间</translation>
    </message>
    <message>
        <source>The source refuses long time windows, and accepts one of %1. A full init then needs a start in &quot;since&quot;.</source>
        <translation>数据源拒绝过长的时间窗口，但接受 %1 的窗口。因此全量初始化需要在“since”中给出起点。</translation>
    </message>
    <message>
        <source>Read at most %1 at a time</source>
        <translation>每次最多读取 %1</translation>
    </message>
    <message>
        <source>is missing; the preset %1 needs it: %2</source>
        <translation>缺失；预设 %1 需要它：%2</translation>
    </message>
    <message>
        <source>this connection has no presets; describe its source instead</source>
        <translation>此连接没有预设；请改为描述其数据源</translation>
    </message>
    <message>
        <source>must have {{SECRET}} in the place of the password</source>
        <translation>必须在密码的位置写 {{SECRET}}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can only be a source</source>
        <translation>“%1”只能作为数据源</translation>
    </message>
    <message>
        <source>must be text, or a list of texts</source>
        <translation>必须是文本或文本列表</translation>
    </message>
    <message>
        <source>the body is not an object, so the recipe must say where {{PARAMS}} goes</source>
        <translation>请求体不是对象，所以配方必须说明 {{PARAMS}} 放在哪里</translation>
    </message>
    <message>
        <source>the request has no %1 to put &quot;%2&quot; in</source>
        <translation>请求没有可放入“%2”的 %1</translation>
    </message>
    <message>
        <source>is not a header that a recipe may set</source>
        <translation>不是配方可以设置的请求头</translation>
    </message>
    <message>
        <source>must be an object, or say where {{PARAMS}} goes</source>
        <translation>必须是对象，或说明 {{PARAMS}} 放在哪里</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name in capitals that no other variable has</source>
        <translation>“%1”必须是大写的名称，且不能与其他变量重名</translation>
    </message>
    <message>
        <source>sends every call to one path, so {{OPERATION}} must stand somewhere in the request</source>
        <translation>把所有调用都发往同一路径，所以请求中必须有 {{OPERATION}}</translation>
    </message>
    <message>
        <source>must have at most %1 entries</source>
        <translation>最多只能有 %1 项</translation>
    </message>
    <message>
        <source>must say where {{TOKEN}} goes</source>
        <translation>必须说明 {{TOKEN}} 放在哪里</translation>
    </message>
    <message>
        <source>has no signature to test</source>
        <translation>没有可测试的签名</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Refreshing the token</source>
        <translation>刷新令牌</translation>
    </message>
    <message>
        <source>A call with two parameters</source>
        <translation>带两个参数的调用</translation>
    </message>
    <message>
        <source>names a strategy, which a preset cannot know</source>
        <translation>引用了方案，而预设无法知道有哪些方案</translation>
    </message>
    <message>
        <source>the recipe gives %1, which differs only in letter case; end its steps with upper or lower</source>
        <translation>配方算出 %1，只是大小写不同；请在 steps 末尾加上 upper 或 lower</translation>
    </message>
    <message>
        <source>the recipe gives %1 from the text %2</source>
        <translation>配方算出 %1，待签名文本为 %2</translation>
    </message>
    <message>
        <source>Text to sign:</source>
        <translation>待签名文本：</translation>
    </message>
    <message>
        <source>This is the expected signature.</source>
        <translation>与预期的签名一致。</translation>
    </message>
    <message>
        <source>Expected instead: %1</source>
        <translation>预期的签名是：%1</translation>
    </message>
    <message>
        <source>is larger than the %1 KiB that a recipe may have</source>
        <translation>超过了配方的大小上限 %1 KiB</translation>
    </message>
    <message numerus="yes">
        <source>The self-test failed for %1 of %Ln example(s).</source>
        <translation>
            <numerusform>自检未通过：%Ln 个示例中有 %1 个不符。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The recipe has %Ln problem(s).</source>
        <translation>
            <numerusform>配方有 %Ln 个问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The self-test passed with %Ln example(s).</source>
        <translation>
            <numerusform>自检通过，共 %Ln 个示例。</numerusform>
        </translation>
    </message>
    <message>
        <source>The recipe is valid, but has no example to test its signature with.</source>
        <translation>配方有效，但没有可用来自检签名的示例。</translation>
    </message>
    <message>
        <source>The recipe is valid. It signs nothing.</source>
        <translation>配方有效。它不做签名。</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>示例 %1</translation>
    </message>
    <message>
        <source>The secret must have the form %1.</source>
        <translation>密钥的格式必须是 %1。</translation>
    </message>
    <message>
        <source>a secret takes only the filters url, upper and lower, so that logs can hide it</source>
        <translation>密钥只能使用 url、upper 和 lower 转换函数，这样日志才能将其隐藏</translation>
    </message>
    <message>
        <source>would be stored in plain text; use {{SECRET}} or a setting in its place</source>
        <translation>会以明文保存；请改用 {{SECRET}} 或某个设置项</translation>
    </message>
    <message>
        <source>must start with a letter, and have at most 40 small letters, digits, _ and -</source>
        <translation>必须以字母开头，由小写字母、数字、_ 和 - 组成，最多 40 个字符</translation>
    </message>
    <message>
        <source>names a secret, but settings are stored in plain text; use {{SECRET}} or secret.parts</source>
        <translation>看起来是密钥，但设置项以明文保存；请使用 {{SECRET}} 或 secret.parts</translation>
    </message>
    <message>
        <source>must be in small letters</source>
        <translation>必须是小写字母</translation>
    </message>
    <message>
        <source>The recipe says that this system allows %1 calls per minute.</source>
        <translation>配方注明此系统每分钟允许 %1 次调用。</translation>
    </message>
    <message>
        <source>must include a digest such as md5, or the signature would show the secret</source>
        <translation>必须包含 md5 之类的摘要步骤，否则签名会暴露密钥</translation>
    </message>
    <message>
        <source>AES needs a key of 16, 24 or 32 bytes, and for CBC an iv of 16; the key %1 has %2</source>
        <translation>AES 的密钥须为 16、24 或 32 字节，CBC 还需要 16 字节的 iv；密钥 %1 为 %2 字节</translation>
    </message>
    <message>
        <source>must list 1 to %1 steps, such as [&quot;md5&quot;, &quot;upper&quot;]</source>
        <translation>必须列出 1 到 %1 个步骤，例如 [&quot;md5&quot;, &quot;upper&quot;]</translation>
    </message>
    <message>
        <source>is only for the style &quot;key&quot;, whose key_param carries the version</source>
        <translation>只能用于“key”分页方式，由其 key_param 携带版本号</translation>
    </message>
    <message>
        <source>must differ from the name of the list, which is kept</source>
        <translation>不能与列表同名，因为列表会保留</translation>
    </message>
    <message>
        <source>has no effect until the request uses a field such as {{PARENT.id}}</source>
        <translation>在请求用到 {{PARENT.id}} 之类的字段之前不起作用</translation>
    </message>
    <message>
        <source>must be one field, because the pages go by the last key</source>
        <translation>只能是一个字段，因为是按最后一个键值分页的</translation>
    </message>
    <message>
        <source>cannot be used together with a time window, passes or a parent</source>
        <translation>不能与时间窗口、轮次或父方案同时使用</translation>
    </message>
    <message>
        <source>needs a time window with both LAST_SYNC_TIME and CURRENT_TIME</source>
        <translation>需要同时含有 LAST_SYNC_TIME 和 CURRENT_TIME 的时间窗口</translation>
    </message>
    <message>
        <source>is too short for a time that is sent without its seconds; send the time of day, or allow a longer window</source>
        <translation>对不带秒的时间来说太短；请发送时分秒，或允许更长的窗口</translation>
    </message>
    <message>
        <source>needs a time window, which LAST_SYNC_TIME starts</source>
        <translation>需要以 LAST_SYNC_TIME 开始的时间窗口</translation>
    </message>
    <message>
        <source>must be a date or a time, such as 2027-01-05 or 2027-01-05T08:00:00+08:00</source>
        <translation>必须是日期或时间，例如 2027-01-05 或 2027-01-05T08:00:00+08:00</translation>
    </message>
    <message>
        <source>needs a time column in source.modified</source>
        <translation>需要在 source.modified 中指定时间列</translation>
    </message>
    <message>
        <source>Of %1 calls a day, schedules need at least %2, and %3 have been made today.</source>
        <translation>每天额度 %1 次，调度至少需要 %2 次，今天已调用 %3 次。</translation>
    </message>
    <message>
        <source>Of %1 calls a month, schedules need at least %2, and %3 have been made this month.</source>
        <translation>每月额度 %1 次，调度至少需要 %2 次，本月已调用 %3 次。</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no record to read this list for.</source>
        <translation>“%1”没有记录，无法据此读取本列表。</translation>
    </message>
    <message>
        <source>Probe finds out how an API behaves. For a table, Test shows all that there is to know.</source>
        <translation>探测用于了解 API 的行为。对于数据表，“测试”已能显示全部信息。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln recipe(s)</source>
        <translation>
            <numerusform>%Ln 个配方</numerusform>
        </translation>
    </message>
    <message>
        <source>This workspace</source>
        <translation>本工作区</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;.</source>
        <translation>没有配方“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not unique. Set source.id to a unique field, such as the line ID, or to a list of fields that are unique together.</source>
        <translation>“%1”不唯一。请把 source.id 设为唯一的字段（如明细行 ID），或合起来唯一的多个字段。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not unique across parents. Set source.id to a list that also has a field of the parent, such as PARENT.id.</source>
        <translation>“%1”在不同的父记录之间不唯一。请把 source.id 设为列表，并加上父记录的字段，例如 PARENT.id。</translation>
    </message>
    <message>
        <source>The source lists no rows before %1, so the read starts there.</source>
        <translation>数据源不提供 %1 之前的行，因此从该时间读起。</translation>
    </message>
    <message>
        <source>No time window since %1 had any rows. If there should be some, check &quot;since&quot;, and the unit and format of the time parameters.</source>
        <translation>%1 以来的所有时间窗口都没有数据。如果应当有，请检查“since”以及时间参数的单位和格式。</translation>
    </message>
    <message>
        <source>The source reports more rows, but its next pages have no new ones.</source>
        <translation>数据源表示还有更多行，但后续页中没有新的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read only in short time windows, so a full read needs a start.</source>
        <translation>“%1”只能按较短的时间窗口读取，所以全量读取需要一个起点。</translation>
    </message>
    <message>
        <source>Set &quot;since&quot; on the strategy to the date of the oldest rows that you need.</source>
        <translation>请把方案的“since”设为所需最早数据的日期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts at %2, which has not come yet.</source>
        <translation>“%1”从 %2 读起，但这个时间还没到。</translation>
    </message>
    <message>
        <source>For the record %1 of &quot;%2&quot;: %3</source>
        <translation>“%2”的记录 %1：%3</translation>
    </message>
    <message>
        <source>no token at &quot;%1&quot;</source>
        <translation>“%1”处没有令牌</translation>
    </message>
    <message>
        <source>Check the connection&apos;s settings and its secret, and token.value in the recipe.</source>
        <translation>请检查连接的设置和密钥，以及配方中的 token.value。</translation>
    </message>
    <message>
        <source>Put the part before the dot in &quot;schema&quot;, and only the table&apos;s name in &quot;table&quot;.</source>
        <translation>请把点号前的部分填入“schema”，“table”中只写表名。</translation>
    </message>
    <message>
        <source>No key was found, so the first column stands in for it here. Set source.id to the column, or the list of columns, that no two rows share.</source>
        <translation>未找到主键，这里暂用第一列代替。请把 source.id 设为能唯一确定一行的列，或多个列的列表。</translation>
    </message>
    <message>
        <source>is missing, but the signature uses it</source>
        <translation>缺失，但签名要用到它</translation>
    </message>
    <message>
        <source>None of these rows has JSON text at &quot;%1&quot;. Check source.json_text.</source>
        <translation>这些行的“%1”处都不是 JSON 文本。请检查 source.json_text。</translation>
    </message>
    <message>
        <source>None of these rows got &quot;%1&quot; from &quot;%2&quot;. Check that the list&apos;s entries have a &quot;%3&quot;, and that the row has no &quot;%1&quot; of its own.</source>
        <translation>这些行都没有从“%2”生成“%1”。请检查列表项是否含有“%3”，以及行本身是否已有“%1”。</translation>
    </message>
    <message>
        <source>More rows share the version %1 than fit on one page. Raise the page size, or read the list by time windows.</source>
        <translation>版本号 %1 对应的行数超过了一页的容量。请调大每页行数，或改为按时间窗口读取。</translation>
    </message>
    <message numerus="yes">
        <source>The source has %Ln undated or future-dated row(s), which are not read while the strategy has &quot;since&quot;.</source>
        <translation>
            <numerusform>源系统有 %Ln 行无时间戳或时间在未来。方案设置了“since”时不会读取这类行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed row(s) had modification times before this pull&apos;s time window. They may be written in another time zone than the server&apos;s, or by long transactions. Pulls read one extra day back while this continues.</source>
        <translation>
            <numerusform>有 %Ln 行发生了变化，但修改时间早于本次拉取的时间窗口。可能是写入时所用的时区与服务器不同，或者事务耗时较长。在此期间，增量拉取会多往前读一天。</numerusform>
        </translation>
    </message>
    <message>
        <source>No row has a time at &quot;%1&quot;, so all count as undated. Check source.modified.</source>
        <translation>所有行的“%1”处都没有时间，因此都算作无时间戳。请检查 source.modified。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), such as ID %1, are in the hub under another parent and were not stored. They have moved, or IDs are not unique across parents. Run a validation, which tells and accepts moves.</source>
        <translation>
            <numerusform>有 %Ln 行（如 ID %1）在中间库中属于另一条父记录，因此未保存。可能是它们被移动了，也可能是不同父记录下的 ID 有重复。请运行全量校验，它能区分这两种情况并接受移动。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source returns rows such as %1 only for times in milliseconds.</source>
        <translation>只有时间以毫秒为单位时，源系统才会返回 %1 等行。</translation>
    </message>
    <message>
        <source>Add the filter &quot;milliseconds&quot; to the time parameters.</source>
        <translation>请给时间参数加上转换函数“milliseconds”。</translation>
    </message>
    <message>
        <source>No record of &quot;%1&quot; had any rows. If there should be some, check that the request uses the right field of the parent.</source>
        <translation>“%1”的所有记录下都没有数据。如果本应有数据，请检查请求是否用对了父记录的字段。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is false on the first page, but more rows follow. source.paging.more must name a flag that is true when they do.</source>
        <translation>第一页的“%1”为假，但后面还有数据。source.paging.more 应指向“还有数据时为真”的标志。</translation>
    </message>
    <message>
        <source>Tidemark replaced a real secret here, and worked out the signature again.</source>
        <translation>Tidemark 已替换此处的真实密钥，并重新计算了签名。</translation>
    </message>
    <message>
        <source>If that record was deleted, validate &quot;%1&quot; first. %2</source>
        <translation>如果该记录已被删除，请先对“%1”运行全量校验。%2</translation>
    </message>
    <message>
        <source>Changed rows are not sent, because the target&apos;s request would create them again.</source>
        <translation>有变化的行未发送，因为目标的请求会再次创建它们。</translation>
    </message>
    <message>
        <source>Make those changes in the target by hand and skip the rows, or add an update request.</source>
        <translation>请在目标系统中手工修改并跳过这些行，或者添加更新请求。</translation>
    </message>
    <message>
        <source>The rows are still pending. %1</source>
        <translation>这些行仍在等待。%1</translation>
    </message>
    <message>
        <source>was read without a column %1: correct that name, or validate if the column is new</source>
        <translation>读取时没有 %1 列：请更正列名；如果是新增的列，请运行全量校验</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln more row(s) were added or changed during the run, or are dated after it.</source>
        <translation>
            <numerusform>%1另有 %Ln 行是运行期间新增或修改的，或者时间晚于本次运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a missing or repeated key were set aside.</source>
        <translation>
            <numerusform>%Ln 行因主键缺失或重复而被搁置。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source no longer lists the row that had the latest version. That row was deleted, or versions have gone back and pulls miss edits. Run a validation.</source>
        <translation>源系统不再列出原先版本号最新的那一行。可能是该行已被删除，也可能是版本号回退，导致增量拉取漏掉修改。请运行全量校验。</translation>
    </message>
    <message>
        <source>This run alone spent most of it and brought no new rows. If that happens again, the list must be read in one run: raise the connection&apos;s budget.</source>
        <translation>仅本次运行就用掉了大部分额度，却没有读到新数据。如果再次出现，说明该列表必须在一次运行中读完，请调高连接的调用额度。</translation>
    </message>
    <message>
        <source>The rows were read once, but not a second time to verify them. %1</source>
        <translation>数据已读取一遍，但未能再读一遍加以核实。%1</translation>
    </message>
    <message>
        <source>The server&apos;s time zone is no longer %1, in which this table was read.</source>
        <translation>服务器的时区已不再是读取此表时的 %1。</translation>
    </message>
    <message>
        <source>The server&apos;s time zone is not one that this computer knows.</source>
        <translation>本机无法识别服务器的时区。</translation>
    </message>
    <message>
        <source>Set the connection&apos;s time_zone to the zone of the table&apos;s times that have none.</source>
        <translation>请把连接的 time_zone 设为表中不带时区的时间所用的时区。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the years 1 to 9999</source>
        <translation>“%1”不在公元 1 年到 9999 年之间</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is part of the table&apos;s key, which shows no offset. Add the datetime filter to the field.</source>
        <translation>“%1”是表的键的一部分，而该列不显示时区偏移。请给此字段加上 datetime 转换函数。</translation>
    </message>
    <message>
        <source>the table no longer has its row under the time in its key. If the source&apos;s time_zone has changed, remove the old rows. Then compare with the target, and repair</source>
        <translation>表中已没有以该时间为键的行。如果源系统的 time_zone 改过，请先删除旧行，再与目标对账并修复</translation>
    </message>
    <message>
        <source>Allow changes that wait to reopen their audited records in Kingdee</source>
        <translation>允许待确认的变更在金蝶中反审核其记录</translation>
    </message>
    <message>
        <source>Also show the totals by day, for documents in Kingdee</source>
        <translation>同时显示金蝶单据的按日合计</translation>
    </message>
    <message>
        <source>Sample JSON or a curl command (default: ask the target)</source>
        <translation>示例 JSON 或 curl 命令（默认：向目标查询）</translation>
    </message>
    <message>
        <source>With --table, --preset or --form: the connection that becomes the target</source>
        <translation>与 --table、--preset 或 --form 同用：作为目标的连接</translation>
    </message>
    <message>
        <source>The preset that becomes the target</source>
        <translation>作为目标的预设</translation>
    </message>
    <message>
        <source>The Galaxy form that becomes the target</source>
        <translation>作为目标的星空表单</translation>
    </message>
    <message>
        <source>The response to a request for lines has no list.</source>
        <translation>分录请求的响应中没有列表。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>Galaxy has no fields for the form &quot;%1&quot;.</source>
        <translation>星空没有返回表单“%1”的字段。</translation>
    </message>
    <message>
        <source>Choose a preset or enter the form first.</source>
        <translation>请先选择预设或填写表单标识。</translation>
    </message>
    <message>
        <source>The source does not return each line once, in the order of its keys.</source>
        <translation>源系统返回的分录有重复，或未按主键排序。</translation>
    </message>
    <message>
        <source>Check that the fields in source.lines belong to their entity, and that source.id is the bill&apos;s key.</source>
        <translation>请确认 source.lines 中的字段属于对应的单据体，且 source.id 是单据的主键。</translation>
    </message>
    <message>
        <source>A bill has no value at &quot;%1&quot;, so its lines cannot be read.</source>
        <translation>有单据在“%1”处没有值，无法读取其分录。</translation>
    </message>
    <message>
        <source>Set source.id to the bill&apos;s key, and list it in FieldKeys.</source>
        <translation>请将 source.id 设为单据的主键，并将其列入 FieldKeys。</translation>
    </message>
    <message>
        <source>takes no field named &quot;%1&quot;; use Kingdee&apos;s own keys, and nest them instead of writing dots</source>
        <translation>不接受名为“%1”的字段；请使用金蝶自己的字段标识，并用嵌套代替点号</translation>
    </message>
    <message>
        <source>sets %1 by itself; remove it from the fields</source>
        <translation>会自行设置 %1，请把它从字段中删除</translation>
    </message>
    <message>
        <source>has the field %1 twice, in different letter case</source>
        <translation>字段 %1 以不同的大小写出现了两次</translation>
    </message>
    <message>
        <source>needs %1 as a list of lines, made with $each</source>
        <translation>要求 %1 是用 $each 生成的分录列表</translation>
    </message>
    <message>
        <source>needs %1 as a reference, such as {&quot;%2&quot;: &quot;…&quot;}</source>
        <translation>要求 %1 写成基础资料引用，例如 {&quot;%2&quot;: &quot;…&quot;}</translation>
    </message>
    <message>
        <source>needs %1 among the fields: by that number, Tidemark checks whether Kingdee has a record before it creates one</source>
        <translation>要求映射 %1：Tidemark 新增记录前，要按这个编号查询金蝶中是否已有该记录</translation>
    </message>
    <message>
        <source>%1 is required but empty</source>
        <translation>%1 是必填项，但值为空</translation>
    </message>
    <message>
        <source>%1 is a whole object or list of the source; map its members one by one</source>
        <translation>%1 是源系统中的整个对象或列表；请逐个映射其成员</translation>
    </message>
    <message>
        <source>%1, then audit</source>
        <translation>%1，然后审核</translation>
    </message>
    <message>
        <source>%1, then submit</source>
        <translation>%1，然后提交</translation>
    </message>
    <message>
        <source>The row has changed since, so this state of it goes no further.</source>
        <translation>该行此后又有变更，因此不再继续推送这个版本。</translation>
    </message>
    <message>
        <source>Kingdee no longer has this record. %1</source>
        <translation>金蝶中已没有这条记录。%1</translation>
    </message>
    <message>
        <source>Kingdee has several records with the number %1, so none is changed. If they belong to different organisations, set the connection&apos;s organisation.</source>
        <translation>金蝶中有多条编号为 %1 的记录，因此均未修改。如果它们属于不同的组织，请设置连接的组织。</translation>
    </message>
    <message>
        <source>Somebody has voided this document in Kingdee, so it is not changed. Restore it there, or skip the row.</source>
        <translation>这张单据已在金蝶中被人作废，因此未修改。请在金蝶中反作废，或跳过该行。</translation>
    </message>
    <message>
        <source>The record is audited or under review in Kingdee, so this change was not sent. Allow it to be reopened in the outbox, unaudit it in Kingdee, or skip the row.</source>
        <translation>该记录在金蝶中已审核或正在审核，因此未发送这次变更。请在推送队列中允许反审核、在金蝶中反审核，或跳过该行。</translation>
    </message>
    <message>
        <source>Nothing was written, because Kingdee has these values already.</source>
        <translation>金蝶中已是这些值，无需写入。</translation>
    </message>
    <message>
        <source>Nothing was written, because Kingdee no longer has this record.</source>
        <translation>金蝶中已没有这条记录，无需写入。</translation>
    </message>
    <message>
        <source>Kingdee&apos;s response does not say how it ended.</source>
        <translation>金蝶的响应没有说明处理结果。</translation>
    </message>
    <message>
        <source>Check both records in Kingdee, and the target&apos;s id_field.</source>
        <translation>请检查金蝶中的这两条记录，以及目标的 id_field。</translation>
    </message>
    <message>
        <source>Kingdee gave %1 another number, %2, so a lost response could create a duplicate.</source>
        <translation>金蝶把 %1 改成了另一个编号 %2，一旦响应丢失就可能产生重复记录。</translation>
    </message>
    <message>
        <source>Change the numbering rule in Kingdee so that it keeps the numbers it is sent.</source>
        <translation>请修改金蝶的编码规则，使其保留传入的编号。</translation>
    </message>
    <message>
        <source>Kingdee accepted the save, but does not show the record yet.</source>
        <translation>金蝶已接受保存，但还查不到这条记录。</translation>
    </message>
    <message>
        <source>The update of %1 emptied fields that are not mapped. They had these values: %2</source>
        <translation>更新 %1 时，未映射的字段被清空了。它们原来的值是：%2</translation>
    </message>
    <message>
        <source>Enter them again in Kingdee, and map them.</source>
        <translation>请在金蝶中重新录入，并映射这些字段。</translation>
    </message>
    <message>
        <source>Kingdee could not be asked for the record. Check the form and the names of the fields. %1</source>
        <translation>无法向金蝶查询该记录。请检查表单标识和字段名。%1</translation>
    </message>
    <message>
        <source>Choose a preset first.</source>
        <translation>请先选择预设。</translation>
    </message>
    <message>
        <source>The response is not the record %1.</source>
        <translation>响应不是记录 %1。</translation>
    </message>
    <message>
        <source>Kingdee saved the record without %1. Check that it exists there.</source>
        <translation>金蝶保存了记录，但丢掉了 %1。请检查金蝶中是否存在这项资料。</translation>
    </message>
    <message>
        <source>must be saved, because YXC does not audit master data</source>
        <translation>只能是 saved，因为星辰的基础资料没有审核</translation>
    </message>
    <message>
        <source>A user allowed the record to be reopened for this change.</source>
        <translation>用户已允许为这次变更反审核该记录。</translation>
    </message>
    <message>
        <source>It was not sent: %1 has been delivered under the same number.</source>
        <translation>未发送：%1 已用同一个编号推送。</translation>
    </message>
    <message>
        <source>%1 is a list; to use its lines, write a function such as sum(%1, LINE.%2)</source>
        <translation>%1 是列表；要使用它的明细行，请写成 sum(%1, LINE.%2) 这样的函数</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which has too many digits</source>
        <translation>%1 的值是“%2”，位数过多</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number</source>
        <translation>%1 的值是“%2”，不是数字</translation>
    </message>
    <message>
        <source>the formula takes too many steps for this row</source>
        <translation>公式在这一行上的计算量过大</translation>
    </message>
    <message>
        <source>in line %1, %2</source>
        <translation>第 %1 条明细行：%2</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a single value</source>
        <translation>%1 的值是 %2，不是单个值</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a whole number</source>
        <translation>%1 的值是“%2”，不是整数</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a time</source>
        <translation>%1 的值是“%2”，不是有效的时间</translation>
    </message>
    <message>
        <source>%1 would have more than %2 digits</source>
        <translation>%1 的结果会超过 %2 位</translation>
    </message>
    <message>
        <source>there is no function &quot;%1&quot;</source>
        <translation>没有名为“%1”的函数</translation>
    </message>
    <message>
        <source>the type must be one of %1</source>
        <translation>类型必须是以下之一：%1</translation>
    </message>
    <message>
        <source>count() would also count the lines where the condition is false; use sum() instead</source>
        <translation>count() 会把不满足条件的明细行也计算在内，请改用 sum()</translation>
    </message>
    <message>
        <source>a unit of time, such as DAY or MONTH, is expected at character %1</source>
        <translation>第 %1 个字符处应为时间单位，如 DAY 或 MONTH</translation>
    </message>
    <message>
        <source>the function is written like this: %1</source>
        <translation>该函数的写法是：%1</translation>
    </message>
    <message>
        <source>%1 changes by itself, so unchanged rows would be sent again; use a time of the record, or HUB_ID for a unique value</source>
        <translation>%1 每次的结果都不同，会导致没有变化的行被重复推送；请改用记录中的时间，需要唯一值时可用 HUB_ID</translation>
    </message>
    <message>
        <source>a regular expression must be written in the formula, in quotes</source>
        <translation>正则表达式必须加引号直接写在公式中</translation>
    </message>
    <message>
        <source>the regular expression is wrong: %1</source>
        <translation>正则表达式有误：%1</translation>
    </message>
    <message>
        <source>division by zero in %1</source>
        <translation>%1 中除数为零</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is negative</source>
        <translation>%1 的值是“%2”，不能为负数</translation>
    </message>
    <message>
        <source>has more than %1 operators or brackets inside one another</source>
        <translation>运算符或括号嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>公式为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing at the end</source>
        <translation>末尾缺少“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is expected at character %2, before &quot;%3&quot;</source>
        <translation>第 %2 个字符处，“%3”之前缺少“%1”</translation>
    </message>
    <message>
        <source>the formula ends too early</source>
        <translation>公式不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected at character %2</source>
        <translation>第 %2 个字符处不应出现“%1”</translation>
    </message>
    <message>
        <source>the number at character %1 has more than %2 digits</source>
        <translation>第 %1 个字符处的数字超过 %2 位</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, on which the regular expression takes too long</source>
        <translation>%1 的值是“%2”，正则表达式匹配它耗时过长</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a list</source>
        <translation>%1 的值是“%2”，不是列表</translation>
    </message>
    <message>
        <source>%1 would cut &quot;%2&quot; to %3 characters; if that is meant, use left()</source>
        <translation>%1 会把“%2”截断为 %3 个字符；如果确实要截断，请使用 left()</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is out of range</source>
        <translation>%1 的值是“%2”，超出了允许的范围</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format of MySQL, such as %2</source>
        <translation>“%1”不是 MySQL 的时间格式，正确写法如 %2</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a whole date or time in that format</source>
        <translation>%1 的值是“%2”，按该格式无法解析出完整的日期或时间</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a time zone</source>
        <translation>%1 的值是“%2”，不是有效的时区</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which the clocks skip when summer time begins</source>
        <translation>%1 的值是“%2”，该时刻因夏令时开始而不存在</translation>
    </message>
    <message>
        <source>the %1 at character %2 is not closed</source>
        <translation>第 %2 个字符处的 %1 没有闭合</translation>
    </message>
    <message>
        <source>the %1 at character %2 is a full-width sign; type it in English mode</source>
        <translation>第 %2 个字符处的 %1 是全角符号，请切换到英文输入法重新输入</translation>
    </message>
    <message>
        <source>write a comment between /* and */</source>
        <translation>注释要写在 /* 和 */ 之间</translation>
    </message>
    <message>
        <source>in a formula, write %1 with no braces and no quotes around it</source>
        <translation>在公式中直接写 %1，不要加花括号和引号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change where its records come from, or how they are grouped.</source>
        <translation>“%1”不能更改记录的来源或合单方式。</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1（必填）</translation>
    </message>
    <message>
        <source>Name or example</source>
        <translation>名称或示例</translation>
    </message>
    <message>
        <source>Some rows are not in their groups yet, because the last read of &quot;%1&quot; has not finished. Let it finish, or run it again.</source>
        <translation>“%1”的上一次读取没有完成，部分行尚未合单。请等待它完成，或重新运行。</translation>
    </message>
    <message>
        <source>row filter: %1</source>
        <translation>行过滤：%1</translation>
    </message>
    <message>
        <source>%1 has several lines with %2 &quot;%3&quot;</source>
        <translation>%1 中有多条明细行的 %2 为“%3”</translation>
    </message>
    <message>
        <source>(unaudited, then deleted)</source>
        <translation>（先反审核，再删除）</translation>
    </message>
    <message>
        <source>(unaudited, then voided)</source>
        <translation>（先反审核，再作废）</translation>
    </message>
    <message>
        <source>these rows have no value in %1, by which they are grouped</source>
        <translation>这些行的合单字段 %1 为空</translation>
    </message>
    <message>
        <source>more than %1 rows have these values in %2</source>
        <translation>合单字段 %2 取这些值的行超过了 %1 行</translation>
    </message>
    <message>
        <source>to return %1, also match on a field of the line, as in %2[].code</source>
        <translation>要返回 %1，还须按明细行的某个字段匹配，如 %2[].code</translation>
    </message>
    <message>
        <source>a lookup can look into only one list of lines, and %1 is in another</source>
        <translation>一次关联查找只能查一个明细列表，而 %1 属于另一个列表</translation>
    </message>
    <message>
        <source>is the ledger and the form that this strategy reads, so it would read its own writes again and again</source>
        <translation>正是本方案读取的账套和表单，会不断读到自己写入的记录</translation>
    </message>
    <message>
        <source>what this strategy writes would come back to it again and again: %1</source>
        <translation>本方案写入的记录会不断循环回来：%1</translation>
    </message>
    <message>
        <source>needs pulls that read all rows, with no time window or version</source>
        <translation>要求每次拉取都读取全部行，不能使用时间窗口或版本</translation>
    </message>
    <message>
        <source>needs paging by the last key, with no version field</source>
        <translation>需要按末行键值分页，且不能设置版本字段</translation>
    </message>
    <message>
        <source>needs &quot;from&quot;: pull the rows with one strategy, and group them with another</source>
        <translation>需要同时设置“from”：用一个方案拉取明细行，再用另一个方案合单</translation>
    </message>
    <message>
        <source>Totals by day</source>
        <translation>按日合计</translation>
    </message>
    <message>
        <source>%1 It is not submitted or audited in the target.</source>
        <translation>%1它在目标中尚未提交或审核。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>单据数</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>The document would be reversed</source>
        <translation>单据将被撤销</translation>
    </message>
    <message>
        <source>adopt</source>
        <comment>a step</comment>
        <translation>认领</translation>
    </message>
    <message>
        <source>restore</source>
        <comment>a step</comment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>reopen</source>
        <comment>a step</comment>
        <translation>反审核</translation>
    </message>
    <message>
        <source>save</source>
        <comment>a step</comment>
        <translation>保存</translation>
    </message>
    <message>
        <source>submit</source>
        <comment>a step</comment>
        <translation>提交</translation>
    </message>
    <message>
        <source>audit</source>
        <comment>a step</comment>
        <translation>审核</translation>
    </message>
    <message>
        <source>withdraw</source>
        <comment>a step</comment>
        <translation>撤销或禁用</translation>
    </message>
    <message>
        <source>%1 (no response)</source>
        <translation>%1（无响应）</translation>
    </message>
    <message>
        <source>%1 (done)</source>
        <translation>%1（已完成）</translation>
    </message>
    <message>
        <source>%1 (refused)</source>
        <translation>%1（被拒绝）</translation>
    </message>
    <message>
        <source>%1 (waits for a person)</source>
        <translation>%1（待人工确认）</translation>
    </message>
    <message>
        <source>%1 (allowed)</source>
        <translation>%1（已允许）</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>步骤：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The totals differ on %Ln day(s).</source>
        <translation>
            <numerusform>有 %Ln 天的合计不一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals are equal on every day.</source>
        <translation>每天的合计都一致。</translation>
    </message>
    <message numerus="yes">
        <source>The ledger has %Ln other record(s), which are not this strategy&apos;s.</source>
        <translation>
            <numerusform>账套中另有 %Ln 条不属于本方案的记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>合单</translation>
    </message>
    <message>
        <source>The rows that had changed were put into their groups.</source>
        <translation>已把发生变更的行合入各自的单据。</translation>
    </message>
    <message>
        <source>First delivery to Kingdee</source>
        <translation>首次写入金蝶</translation>
    </message>
    <message>
        <source>Records in a ledger are hard to take back. Send one first, and check it in Kingdee.</source>
        <translation>写入账套的记录不易撤回。建议先发送一条，到金蝶中核对。</translation>
    </message>
    <message>
        <source>Send one record</source>
        <translation>先发送一条</translation>
    </message>
    <message numerus="yes">
        <source>Reopen up to %Ln record(s) in Kingdee?</source>
        <translation>
            <numerusform>在金蝶中反审核最多 %Ln 条记录？</numerusform>
        </translation>
    </message>
    <message>
        <source>The connection that a Qeasy definition&apos;s target writes to</source>
        <translation>轻易云配置的目标所写入的连接</translation>
    </message>
    <message>
        <source>One that you have made up for, or can do without. May be repeated</source>
        <translation>已补上或确认不再需要的遗留项，可多次指定</translation>
    </message>
    <message>
        <source>Settle all of them</source>
        <translation>全部标记为已处理</translation>
    </message>
    <message>
        <source>Nothing of &quot;%1&quot; is left over.</source>
        <translation>“%1”没有遗留项。</translation>
    </message>
    <message>
        <source>Make up for each one in the strategy, or decide to do without it. Then settle it with --key KEY or --all.</source>
        <translation>请逐项在方案中补上，或确认不再需要，然后用 --key KEY 或 --all 标记为已处理。</translation>
    </message>
    <message>
        <source>Rename, duplicate, restore, group, settle, clear or remove a strategy</source>
        <translation>重命名、复制、恢复、分组、清空或移除方案，或处理其遗留项</translation>
    </message>
    <message>
        <source>List what a Qeasy import left over, and settle it so that the strategy can deliver</source>
        <translation>列出从轻易云导入时的遗留项并标记为已处理，使方案可以推送</translation>
    </message>
    <message>
        <source>The rows lack this field.</source>
        <translation>映射后的行缺少此字段。</translation>
    </message>
    <message>
        <source>No row filter takes its place.</source>
        <translation>没有行过滤来代替它。</translation>
    </message>
    <message>
        <source>A _mongoQuery is sent as plain text.</source>
        <translation>有 _mongoQuery 被当作普通文本发送。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is delivered until you settle %Ln setting(s) left over from Qeasy (%1).</source>
        <translation>
            <numerusform>从轻易云导入时有 %Ln 个遗留项（%1），处理完之前不会推送。</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Settle on the Strategies page, or run &quot;tidemark strategy settle %1&quot;.</source>
        <translation>请在“方案”页点击“处理”，或运行“tidemark strategy settle %1”。</translation>
    </message>
    <message>
        <source>No field is known to identify a row, so the strategy is a draft. Test suggests one.</source>
        <translation>不知道哪个字段能唯一标识一行，因此方案是草稿。可以用“测试”获得建议。</translation>
    </message>
    <message numerus="yes">
        <source>Each request has up to %Ln row(s) in %1.</source>
        <translation>
            <numerusform>每个请求在 %1 中最多放 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The preset decides how many rows a request has.</source>
        <translation>每个请求的行数由预设决定。</translation>
    </message>
    <message>
        <source>%1 is not a constant</source>
        <translation>%1 不是常量</translation>
    </message>
    <message>
        <source>the target takes %1 whole, so its lines cannot be filtered</source>
        <translation>目标直接使用整个 %1，无法过滤其中的明细行</translation>
    </message>
    <message>
        <source>with several groups, it is unclear which lines Qeasy removes</source>
        <translation>有多个条件组时，无法确定轻易云会去掉哪些明细行</translation>
    </message>
    <message>
        <source>Lines that do not match are left out.</source>
        <translation>不符合条件的明细行会被去掉。</translation>
    </message>
    <message>
        <source>eqv2 and neqv2 are taken as eq and neq.</source>
        <translation>eqv2 和 neqv2 按 eq 和 neq 处理。</translation>
    </message>
    <message>
        <source>no single %1 connection matches; import again and specify the target&apos;s connection</source>
        <translation>没有唯一匹配的 %1 连接；请重新导入并指定目标的连接</translation>
    </message>
    <message>
        <source>A query cannot ask for this name, so it is not read. Add its key to FieldKeys.</source>
        <translation>查询接口不支持这个名称，因此不读取。请把对应的字段标识加入 FieldKeys。</translation>
    </message>
    <message>
        <source>Tidemark does not know this key, which may change the rows.</source>
        <translation>Tidemark 不认识这个键，而它可能影响数据。</translation>
    </message>
    <message>
        <source>%1 does not save a record</source>
        <translation>%1 不是保存操作</translation>
    </message>
    <message>
        <source>Tidemark cannot write to %1</source>
        <translation>Tidemark 无法写入 %1</translation>
    </message>
    <message>
        <source>Records are saved in the form %1.</source>
        <translation>记录保存到表单 %1。</translation>
    </message>
    <message>
        <source>The target&apos;s state is &quot;%1&quot;.</source>
        <translation>目标的 state 为“%1”。</translation>
    </message>
    <message>
        <source>Tidemark does not send this setting to Kingdee.</source>
        <translation>Tidemark 不会把这个参数发送给金蝶。</translation>
    </message>
    <message>
        <source>Tidemark sets this field itself, and finds a record by its number.</source>
        <translation>此字段由 Tidemark 自行填写，记录按编码查找。</translation>
    </message>
    <message>
        <source>Records are saved one at a time, so that each has a known outcome.</source>
        <translation>记录逐条保存，这样每条的结果都是明确的。</translation>
    </message>
    <message>
        <source>a lookup can only match fields that equal a value</source>
        <translation>查找只支持“字段等于某个值”的条件</translation>
    </message>
    <message>
        <source>%1 is not a field of the other strategy&apos;s rows</source>
        <translation>%1 不是另一个方案的行中的字段</translation>
    </message>
    <message>
        <source>The rows are not merged: %1.</source>
        <translation>未合并这些行：%1。</translation>
    </message>
    <message>
        <source>Each row becomes a line, and no lines are added up.</source>
        <translation>每行各成一条明细，不做汇总。</translation>
    </message>
    <message>
        <source>Each bill is read as one record, with its lines in %1.</source>
        <translation>每张单据读取为一条记录，明细在 %1 中。</translation>
    </message>
    <message>
        <source>The rows with the same %1 are written as one document.</source>
        <translation>%1 相同的行合并为一张单据写入。</translation>
    </message>
    <message>
        <source>%1 names a list of the source; map its members one by one</source>
        <translation>%1 是源数据中的列表，请逐个映射其成员</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a draft, because no field identifies its rows. Use Test in the editor, or run &quot;tidemark test %1 --apply&quot;.</source>
        <translation>“%1”还没有能唯一标识一行的字段，因此是草稿。请在编辑器中使用“测试”，或运行“tidemark test %1 --apply”。</translation>
    </message>
    <message>
        <source>Before &quot;%1&quot; first delivers, compare its rows with what Qeasy wrote: run a full init, then Compare on the Reconcile page, or &quot;tidemark reconcile %1 --against target&quot;. Then adopt those rows.</source>
        <translation>“%1”首次推送前，请先与轻易云已写入的数据对账：做完全量初始化后，在“对账”页点击“开始比对”，或运行“tidemark reconcile %1 --against target”，然后认领这些行。</translation>
    </message>
    <message>
        <source>Before &quot;%1&quot; first delivers, compare its rows with what Qeasy wrote, and adopt those rows. For that, give its target a list on the Target tab, or use a file exported from the target.</source>
        <translation>“%1”首次推送前，请先与轻易云已写入的数据对账，并认领这些行。为此需要在“目标”页签中配置目标的列表，或使用从目标导出的文件。</translation>
    </message>
    <message>
        <source>There is no connection &quot;%1&quot; to an API that takes rows.</source>
        <translation>没有名为“%1”且可写入的 API 连接。</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>遗留项</translation>
    </message>
    <message>
        <source>In Qeasy</source>
        <translation>轻易云中的写法</translation>
    </message>
    <message>
        <source>The page is asked for in %1.</source>
        <translation>页码通过 %1 传递。</translation>
    </message>
    <message>
        <source>the query does not read %1</source>
        <translation>查询没有读取 %1</translation>
    </message>
    <message>
        <source>The preset reads all pages.</source>
        <translation>预设会读取所有页。</translation>
    </message>
    <message>
        <source>Nothing is written back. Another strategy can look up the target&apos;s ID.</source>
        <translation>不做回写。其他方案可以通过查找取得目标 ID。</translation>
    </message>
    <message>
        <source>Each row is sent by itself instead.</source>
        <translation>改为逐行发送。</translation>
    </message>
    <message>
        <source>The items are assumed to be joined with commas.</source>
        <translation>推测各项用逗号连接。</translation>
    </message>
    <message>
        <source>It is assumed to be rounded to a whole number.</source>
        <translation>推测为四舍五入到整数。</translation>
    </message>
    <message>
        <source>Tidemark has nothing like the format &quot;%1&quot;</source>
        <translation>Tidemark 没有与“%1”对应的格式</translation>
    </message>
    <message>
        <source>%1 cannot be part of a formula</source>
        <translation>%1 不能用在公式中</translation>
    </message>
    <message>
        <source>%1 is pasted into the code, and is not a value</source>
        <translation>%1 被拼进了代码，而不是作为值使用</translation>
    </message>
    <message>
        <source>a lookup inside _function must end with _endFind</source>
        <translation>_function 中的查找必须以 _endFind 结尾</translation>
    </message>
    <message>
        <source>write it as a formula, such as %1(lines, LINE.qty)</source>
        <translation>请改写为公式，如 %1(lines, LINE.qty)</translation>
    </message>
    <message>
        <source>%1 is neither a function nor a {{field}}</source>
        <translation>%1 既不是函数，也不是 {{字段}}</translation>
    </message>
    <message numerus="yes">
        <source>%1 became LAST_SYNC_TIME with an overlap of %Ln minute(s), so that a longer pause loses no rows.</source>
        <translation>
            <numerusform>%1 已改为 LAST_SYNC_TIME，重叠时长为 %Ln 分钟，这样即使停运更久也不会漏数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>a request for a list cannot look into another strategy</source>
        <translation>列表请求中不能查找其他方案</translation>
    </message>
    <message>
        <source>Each row&apos;s detail is fetched.</source>
        <translation>会逐行获取详情。</translation>
    </message>
    <message>
        <source>No detail is fetched; set the call on the Source tab.</source>
        <translation>不会获取详情；请在“源系统”页签中配置详情请求。</translation>
    </message>
    <message>
        <source>Each row&apos;s detail is fetched, since the list may lack %1.</source>
        <translation>列表可能不返回 %1，因此会逐行获取详情。</translation>
    </message>
    <message>
        <source>The list is assumed to have these fields. If it lacks some, set a detail call.</source>
        <translation>推测列表会返回这些字段。如有缺少，请配置详情请求。</translation>
    </message>
    <message>
        <source>Nothing of &quot;%1&quot; is left over at %2.</source>
        <translation>“%1”在 %2 处没有遗留项。</translation>
    </message>
    <message>
        <source>Kingdee gave %1 another number, %2. An earlier save of it got no response, so look in Kingdee for a second record with the same values.</source>
        <translation>金蝶给 %1 另编了编号 %2。此前有一次保存未收到响应，请到金蝶中查看是否还有一条内容相同的记录。</translation>
    </message>
    <message>
        <source>%1 is empty in a line; if the line is free, map 0</source>
        <translation>有明细行的 %1 为空；如果是赠品，请映射为 0</translation>
    </message>
    <message>
        <source>Kingdee stored %1 in %2 instead of %3. If Kingdee calculates this field, do not map it.</source>
        <translation>金蝶在 %2 中存的是 %1，而不是发送的 %3。如果该字段由金蝶自动计算，请不要映射它。</translation>
    </message>
    <message>
        <source>%1 was not changed, because another record in Kingdee has its new number, %2.</source>
        <translation>未修改 %1，因为金蝶中已有另一条记录使用了新编号 %2。</translation>
    </message>
    <message>
        <source>Kingdee does not show %1 in the saved record. Check the name. If it is right, add it to the target&apos;s unread.</source>
        <translation>金蝶保存后的记录中没有 %1。请检查字段名；如果无误，请把它加入目标的 unread。</translation>
    </message>
    <message>
        <source>The source&apos;s record with the ID %1 was delivered under the same number, so this one was not sent. If it replaces that record, compare with the target and adopt it. Otherwise, map another number.</source>
        <translation>源系统中 ID 为 %1 的记录已用同一编号推送过，因此这一条未发送。如果它取代了那条记录，请与目标对账并认领；否则请改用其他编号。</translation>
    </message>
    <message>
        <source>Mapped already</source>
        <translation>已映射</translation>
    </message>
    <message>
        <source>The bill with the ID %1 changed each time its lines were read.</source>
        <translation>ID 为 %1 的单据在每次读取分录时都有变动。</translation>
    </message>
    <message>
        <source>must be a key of Galaxy&apos;s, of letters, digits and _</source>
        <translation>必须是星空的标识，只能包含字母、数字和 _</translation>
    </message>
    <message>
        <source>Correct the lines there, and the delivery continues.</source>
        <translation>请在金蝶中改正明细行，推送就会继续。</translation>
    </message>
    <message>
        <source>Remove line %1 there, and the delivery continues.</source>
        <translation>请在金蝶中删除第 %1 行，推送就会继续。</translation>
    </message>
    <message numerus="yes">
        <source>After the save, %1 has %Ln line(s) in Kingdee instead of %2. %3</source>
        <translation>
            <numerusform>保存后，金蝶中的 %1 有 %Ln 行，而不是 %2 行。%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A request that got no response could still change %Ln record(s) in Kingdee, so deliveries check them for an hour.</source>
        <translation>
            <numerusform>一次没有响应的请求仍可能改动金蝶中的 %Ln 条记录，因此一小时内每次推送都会检查它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>It got no response at the time, and Kingdee has carried it out since.</source>
        <translation>当时没有收到响应，金蝶后来执行了它。</translation>
    </message>
    <message>
        <source>The row is no longer wanted, but a request that got no response may have created it in the target.</source>
        <translation>该行已不再需要推送，但一次没有响应的请求可能已在目标中创建了它。</translation>
    </message>
    <message>
        <source>Its save got no response, and Kingdee gives new records its own numbers. If Kingdee has a record with these values, mark the row as arrived with that record&apos;s ID. Otherwise, retry it.</source>
        <translation>它的保存没有响应，而金蝶会给新记录自行编号。如果金蝶中有内容相同的记录，请用那条记录的 ID 把该行标记为已推送；否则请重试。</translation>
    </message>
    <message>
        <source>Kingdee has no record with the number %1, but may have saved it under a number of its own. If so, mark the row as arrived with that record&apos;s ID. Otherwise, retry it.</source>
        <translation>金蝶中没有编号为 %1 的记录，但可能已用自己的编号保存了它。如果是这样，请用那条记录的 ID 把该行标记为已推送；否则请重试。</translation>
    </message>
    <message>
        <source>Kingdee has no single record with the number %1.</source>
        <translation>金蝶中没有编号为 %1 的唯一记录。</translation>
    </message>
    <message>
        <source>Kingdee has no record with the ID %1 that has the number %2 or the values that were sent.</source>
        <translation>金蝶中没有 ID 为 %1、且编号为 %2 或内容与推送内容相同的记录。</translation>
    </message>
    <message>
        <source>%1 Nothing was changed. Mark the row as arrived with the right ID, or retry it if Kingdee does not have it.</source>
        <translation>%1未做任何改动。请用正确的 ID 把该行标记为已推送；如果金蝶中没有这条记录，请重试。</translation>
    </message>
    <message>
        <source>Kingdee already has a record with the number %1, and this strategy has no link to it. It was not changed. If it is the same one, compare with the target and adopt it. Otherwise, map another number.</source>
        <translation>金蝶中已有编号为 %1 的记录，而本方案没有与它关联，因此未改动它。如果是同一条记录，请与目标对账并认领；否则请改用其他编号。</translation>
    </message>
    <message>
        <source>Kingdee has a record with the number %1 and the ID %2, but with other values than those that were sent. If it is this row&apos;s, mark the row as arrived. Otherwise, map another number and retry the row.</source>
        <translation>金蝶中有编号为 %1、ID 为 %2 的记录，但内容与推送的不同。如果它就是该行的记录，请把该行标记为已推送；否则请改用其他编号并重试。</translation>
    </message>
    <message>
        <source>This row&apos;s record in Kingdee has the ID %1, not %2.</source>
        <translation>该行在金蝶中的记录 ID 是 %1，不是 %2。</translation>
    </message>
    <message>
        <source>Mark the row as arrived without an ID.</source>
        <translation>请不填 ID，直接把该行标记为已推送。</translation>
    </message>
    <message>
        <source>The ID %1 belongs to %2.</source>
        <translation>ID %1 属于 %2。</translation>
    </message>
    <message>
        <source>A request that got no response arrived late and changed %1 in Kingdee, so that row is delivered again.</source>
        <translation>一次没有响应的请求延迟到达，改动了金蝶中的 %1，因此重新推送该行。</translation>
    </message>
    <message>
        <source>An earlier save that got no response has made a second record in Kingdee, with the number %1 and the ID %2. Delete or void that record, then retry this row.</source>
        <translation>之前一次没有响应的保存在金蝶中生成了第二条记录，编号为 %1，ID 为 %2。请删除或作废那条记录，再重试该行。</translation>
    </message>
    <message>
        <source>Batch %1 is not a finished comparison, or it has been pruned.</source>
        <translation>批次 %1 不是已完成的比对，或已被清理。</translation>
    </message>
    <message>
        <source>Run details, comparisons and alerts</source>
        <translation>运行明细、比对和告警</translation>
    </message>
    <message>
        <source>This run could not read every row, so the missing rows may still exist. Check them in the source before you confirm their deletion.</source>
        <translation>本次运行未能读到全部数据，缺失的行可能仍然存在。确认删除前，请先到源系统核实。</translation>
    </message>
    <message>
        <source>Check how the path or the parameters of source.detail send {{ID}}. If details have IDs of their own, set source.detail.own_ids.</source>
        <translation>请检查 source.detail 的路径或参数如何传递 {{ID}}。如果详情有自己的 ID，请设置 source.detail.own_ids。</translation>
    </message>
    <message>
        <source>May lack rows</source>
        <translation>可能漏行</translation>
    </message>
    <message>
        <source>The hub may lack rows. %1 A full init or a validation checks again.</source>
        <translation>中间库可能漏行。%1全量初始化或全量校验会重新检查。</translation>
    </message>
    <message>
        <source>Check source.detail.path. If few rows have a detail, set source.detail.rare.</source>
        <translation>请检查 source.detail.path。如果只有少数行有详情，请设置 source.detail.rare。</translation>
    </message>
    <message>
        <source>Some rows or their details may be out of date. Run a validation.</source>
        <translation>部分行或其详情可能已过时。请执行全量校验。</translation>
    </message>
    <message numerus="yes">
        <source>The source no longer lists %Ln row(s). The deletion brake keeps them live until you confirm that number.</source>
        <translation>
            <numerusform>源系统已不再列出 %Ln 行。在确认该数量之前，删除保护会保留这些行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; had no detail for %Ln row(s), and has never returned one for this request.</source>
        <translation>
            <numerusform>“%1”有 %Ln 行没有详情，且从未对该请求返回过任何详情。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undated rows are not read while the strategy has &quot;since&quot;. The source&apos;s result cap hides whether there are any.</source>
        <translation>方案设置了“since”，因此不会读取无时间戳的行。受源系统结果数上限所限，无法得知是否存在这样的行。</translation>
    </message>
    <message>
        <source>%1 If every row has a modification time, set &quot;since&quot; to end this check.</source>
        <translation>%1如果每一行都有修改时间，可设置“since”以停止此项检查。</translation>
    </message>
    <message>
        <source>If that is a default, which most rows get, set source.detail.rare.</source>
        <translation>如果这是多数行都会得到的默认值，请设置 source.detail.rare。</translation>
    </message>
    <message>
        <source>The source returned the same detail for every row requested, and for an ID that does not exist. Check how source.detail sends {{ID}}.</source>
        <translation>源系统对请求过的每一行以及一个不存在的 ID 都返回了同一份详情。请检查 source.detail 如何传递 {{ID}}。</translation>
    </message>
    <message>
        <source>Only for Windows to pass, when it starts the service</source>
        <translation>仅供 Windows 启动服务时使用</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Windows password of %1:</source>
        <translation>%1 的 Windows 密码：</translation>
    </message>
    <message>
        <source>Run the daemon as a Windows service</source>
        <translation>把守护进程作为 Windows 服务运行</translation>
    </message>
    <message>
        <source>Install and start it. Asks for your Windows password and an administrator</source>
        <translation>安装并启动服务，需要你的 Windows 密码和管理员授权</translation>
    </message>
    <message>
        <source>Show whether it is running</source>
        <translation>查看服务是否在运行</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>启动服务</translation>
    </message>
    <message>
        <source>Stop it until Windows starts again</source>
        <translation>停止服务，直到 Windows 下次启动</translation>
    </message>
    <message>
        <source>Stop and remove it. Asks for an administrator</source>
        <translation>停止并删除服务，需要管理员授权</translation>
    </message>
    <message>
        <source>Install Tidemark again, or unpack the whole of its zip file.</source>
        <translation>请重新安装 Tidemark，或完整解压它的 zip 文件。</translation>
    </message>
    <message>
        <source>Without a keychain, every secret must come from an environment variable.</source>
        <translation>没有密钥环时，所有密钥都必须由环境变量提供。</translation>
    </message>
    <message>
        <source>This is only for Windows.</source>
        <translation>此功能仅适用于 Windows。</translation>
    </message>
    <message>
        <source>On Linux, run &quot;sudo systemctl enable --now tidemark@$USER&quot;.</source>
        <translation>在 Linux 上，请运行“sudo systemctl enable --now tidemark@$USER”。</translation>
    </message>
    <message>
        <source>The service is not installed.</source>
        <translation>服务尚未安装。</translation>
    </message>
    <message>
        <source>Run &quot;tidemark service install&quot;.</source>
        <translation>请运行“tidemark service install”。</translation>
    </message>
    <message>
        <source>Windows did not accept the password.</source>
        <translation>Windows 未接受这个密码。</translation>
    </message>
    <message>
        <source>Enter the password of your Windows account, not its PIN. An account with no password cannot run a service.</source>
        <translation>请输入 Windows 账户的密码，而不是 PIN。没有密码的账户不能运行服务。</translation>
    </message>
    <message>
        <source>No administrator agreed to change the service.</source>
        <translation>没有获得管理员授权，服务未做更改。</translation>
    </message>
    <message>
        <source>The service cannot sign in to Windows.</source>
        <translation>服务无法登录 Windows。</translation>
    </message>
    <message>
        <source>If your password has changed, install the service again. Otherwise ask an administrator for the right &quot;Log on as a service&quot;.</source>
        <translation>如果你改过密码，请重新安装服务；否则请让管理员授予“作为服务登录”权限。</translation>
    </message>
    <message>
        <source>The service did not start or stop as it should.</source>
        <translation>服务未能正常启动或停止。</translation>
    </message>
    <message>
        <source>The service cannot be used: %1</source>
        <translation>无法使用服务：%1</translation>
    </message>
    <message>
        <source>A service cannot run from a network share. Install Tidemark on this computer.</source>
        <translation>服务不能从网络共享运行。请把 Tidemark 安装到本机。</translation>
    </message>
    <message>
        <source>The service %1 is starting.</source>
        <translation>服务 %1 正在启动。</translation>
    </message>
    <message>
        <source>The service %1 is stopping.</source>
        <translation>服务 %1 正在停止。</translation>
    </message>
    <message>
        <source>The service %1 is running as %2, and starts with Windows.</source>
        <translation>服务 %1 正以 %2 的身份运行，并会随 Windows 启动。</translation>
    </message>
    <message>
        <source>The Credential Manager needs a Windows sign-in with a password, and holds secrets of up to 2,560 bytes. Or put the secret in the environment variable %1.</source>
        <translation>使用凭据管理器须以密码登录 Windows，且每个密钥最长 2,560 字节。也可以把密钥放入环境变量 %1。</translation>
    </message>
    <message>
        <source>it has no notification area</source>
        <translation>没有通知区域</translation>
    </message>
    <message>
        <source>The service has been removed.</source>
        <translation>服务已删除。</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”.</source>
        <translation>Windows 不允许使用名称“%1”。</translation>
    </message>
    <message>
        <source>Leave out the \ before the quote that ends a path.</source>
        <translation>路径末尾的引号前不要加 \。</translation>
    </message>
    <message>
        <source>A name cannot contain &lt; &gt; : | ? *, end in a dot or a space, or be that of a device, such as NUL.</source>
        <translation>名称不能含有 &lt; &gt; : | ? *，不能以点或空格结尾，也不能是 NUL 等设备名。</translation>
    </message>
    <message>
        <source>%1 is one of Tidemark&apos;s own files. Choose another name.</source>
        <translation>%1 是 Tidemark 自己的文件，请换一个名称。</translation>
    </message>
    <message>
        <source>Mend or delete this list of workspaces, and add them again. Their data is not in it.</source>
        <translation>请修复或删除这份工作区列表，再重新登记各工作区。工作区的数据不在这个文件里。</translation>
    </message>
    <message>
        <source>Its log is in %1, and ends: %2</source>
        <translation>日志位于 %1，最后一行是：%2</translation>
    </message>
    <message>
        <source>The service cannot start, since %1 is gone. Install the service again.</source>
        <translation>%1 已不存在，服务无法启动。请重新安装服务。</translation>
    </message>
    <message>
        <source>warning: The secret ends in a space, which is kept. In cmd.exe, echo adds one unless the | follows the text at once.</source>
        <translation>警告：密钥末尾有一个空格，已原样保留。在 cmd.exe 中，| 必须紧跟在文本之后，否则 echo 会多输出一个空格。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>The service %1 is running another copy of Tidemark, %2. Install it again to use this one.</source>
        <translation>服务 %1 运行的是另一份 Tidemark（%2）。要改用当前这一份，请重新安装服务。</translation>
    </message>
    <message>
        <source>Choose the encoding that it was saved in. Excel on Chinese Windows uses GB18030, which is &quot;--encoding GB18030&quot; on the command line.</source>
        <translation>请选择文件保存时所用的编码。中文版 Windows 上的 Excel 使用 GB18030，在命令行中写作“--encoding GB18030”。</translation>
    </message>
    <message>
        <source>No scheduler is running. Open the console, or run &quot;tidemark service install&quot;.</source>
        <translation>当前没有程序执行调度。请打开控制台，或运行“tidemark service install”。</translation>
    </message>
    <message>
        <source>To link the rows that the target has: tidemark adopt %1</source>
        <translation>要关联目标中已有的行：tidemark adopt %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a new dictionary.</source>
        <translation>“%1”是一个新字典。</translation>
    </message>
    <message>
        <source>Created a new workspace in %1.</source>
        <translation>已在 %1 新建工作区。</translation>
    </message>
    <message>
        <source>%1 is a backup of another workspace, so it was not replaced.</source>
        <translation>%1 是另一个工作区的备份，因此没有覆盖它。</translation>
    </message>
    <message>
        <source>Check the workspace. Then choose another name, or delete that file.</source>
        <translation>请确认工作区是否选对，然后换一个文件名，或先删除该文件。</translation>
    </message>
    <message>
        <source>%1: the file has no target, so the stored one will remain only in the previous version.</source>
        <translation>%1：文件中没有目标，原有目标将只保留在上一个版本中。</translation>
    </message>
    <message>
        <source>the record %1 is mapped to the same code; correct the field or its dictionary</source>
        <translation>记录 %1 被映射成了同一个编码；请更正该字段或它所用的字典</translation>
    </message>
    <message>
        <source>Its schedules are on, but wait for a full init.</source>
        <translation>调度已启用，但要等全量初始化完成后才会运行。</translation>
    </message>
    <message>
        <source>No full init has finished, so the hub lacks records and nothing is pulled. Run a full init.</source>
        <translation>全量初始化还没有完成过，中间库的记录不全，也不会拉取。请运行全量初始化。</translation>
    </message>
    <message>
        <source>If it is open in another program, such as Excel or WPS, close it there.</source>
        <translation>如果它正被 Excel、WPS 等程序打开，请先在那里关闭。</translation>
    </message>
    <message>
        <source>This workspace is not registered. For the daemon or the service to run it with the others, run: tidemark workspace add &quot;%1&quot;</source>
        <translation>此工作区尚未登记。要让守护进程或服务连同其他工作区一起运行它，请执行：tidemark workspace add &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The service %1 is stopped. It starts again with Windows. Its log is in %2.</source>
        <translation>服务 %1 已停止，将在 Windows 下次启动时运行。日志在 %2。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AgeChart</name>
    <message>
        <source>Chart of modification times</source>
        <translation>修改时间分布图</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>No alerts have fired. A strategy is monitored while its schedules are on.</source>
        <translation>暂无告警。方案启用调度后即受监控。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>Send no more reminders</source>
        <translation>不再提醒</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>For 8 hours</source>
        <translation>8 小时</translation>
    </message>
    <message>
        <source>For a day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>For a week</source>
        <translation>1 周</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Go to the fix</source>
        <translation>前往处理</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>暂缓</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AlignedPanes</name>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Click a heading to show the rows that differ in that field</source>
        <translation>点击列标题，查看该字段有差异的行</translation>
    </message>
    <message>
        <source>Sides, row under row</source>
        <translation>各方数据上下对照</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ArrivedDialog</name>
    <message>
        <source>Confirm arrival</source>
        <translation>确认送达</translation>
    </message>
    <message>
        <source>Mark as sent</source>
        <translation>标记为已推送</translation>
    </message>
    <message>
        <source>Target ID</source>
        <translation>目标 ID</translation>
    </message>
    <message>
        <source>Needed for later updates, if the update request uses TARGET_ID.</source>
        <translation>若更新请求中含有 TARGET_ID，后续更新会用到此 ID。</translation>
    </message>
    <message>
        <source>Select one row to enter its ID.</source>
        <translation>选中单行才能填写其 ID。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AttentionList</name>
    <message>
        <source>Action required</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>【%1】%2</translation>
    </message>
    <message>
        <source>No action required.</source>
        <translation>没有需要人工处理的事项。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::BoundForm</name>
    <message>
        <source>Optional: a field</source>
        <translation>可选：字段</translation>
    </message>
    <message>
        <source>… equals</source>
        <translation>… 等于</translation>
    </message>
    <message>
        <source>Add a pass</source>
        <translation>添加轮次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>A custom API</source>
        <translation>自定义 API</translation>
    </message>
    <message>
        <source>The preset %1 (%2)</source>
        <translation>预设 %1（%2）</translation>
    </message>
    <message>
        <source>Uses records of</source>
        <translation>记录来源方案</translation>
    </message>
    <message>
        <source>That strategy reads the source. This one has its own mapping, filter, target and schedules. You cannot change this choice after saving.</source>
        <translation>由来源方案调用源系统，本方案有独立的映射、行过滤、目标和调度。此项保存后不可更改。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>请求方法</translation>
    </message>
    <message>
        <source>GET, with the parameters in the query</source>
        <translation>GET，参数放在查询字符串中</translation>
    </message>
    <message>
        <source>POST, with the parameters as a JSON body</source>
        <translation>POST，参数作为 JSON 请求体</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Use {{LAST_SYNC_TIME}} and {{CURRENT_TIME}} in the time filter. Without a time filter, every pull reads all rows. Each template&apos;s value for the next pull is shown below it, in the source&apos;s time zone.</source>
        <translation>请在时间过滤条件中使用 {{LAST_SYNC_TIME}} 和 {{CURRENT_TIME}}。没有时间过滤，每次拉取都会读取全部行。各模板下方显示下次拉取时的取值（源系统时区）。</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Add a header</source>
        <translation>添加请求头</translation>
    </message>
    <message>
        <source>Paging</source>
        <translation>分页</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>None: one response has all rows</source>
        <translation>不分页：一次返回全部行</translation>
    </message>
    <message>
        <source>By page number</source>
        <translation>按页码</translation>
    </message>
    <message>
        <source>By offset</source>
        <translation>按偏移量</translation>
    </message>
    <message>
        <source>By cursor</source>
        <translation>按游标</translation>
    </message>
    <message>
        <source>By next link</source>
        <translation>按下一页链接</translation>
    </message>
    <message>
        <source>By the last key</source>
        <translation>按末行键值</translation>
    </message>
    <message>
        <source>Page parameter</source>
        <translation>页码参数</translation>
    </message>
    <message>
        <source>Offset parameter</source>
        <translation>偏移量参数</translation>
    </message>
    <message>
        <source>Cursor parameter</source>
        <translation>游标参数</translation>
    </message>
    <message>
        <source>Key parameter</source>
        <translation>键值参数</translation>
    </message>
    <message>
        <source>Next page field</source>
        <translation>下一页字段</translation>
    </message>
    <message>
        <source>A response field; for links, leave empty to use the Link header</source>
        <translation>响应中的字段；按链接分页时，留空则取 Link 响应头</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Page 1, or offset 0</source>
        <translation>页码从 1 起，偏移量从 0 起</translation>
    </message>
    <message>
        <source>Size parameter</source>
        <translation>每页行数参数</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>每页行数</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Response fields</source>
        <translation>响应字段</translation>
    </message>
    <message>
        <source>Press Test, then click a response field to fill these in.</source>
        <translation>点击“测试”，再点击响应中的字段即可填入。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行列表</translation>
    </message>
    <message>
        <source>Leave empty if the response itself is the list</source>
        <translation>响应本身就是列表时留空</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>Without a total, numbered pages are unproven</source>
        <translation>没有总数，按页码读取就无法证实完整</translation>
    </message>
    <message>
        <source>Success when</source>
        <translation>成功条件</translation>
    </message>
    <message>
        <source>Row fields</source>
        <translation>行内字段</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Fallback time</source>
        <translation>为空时改用</translation>
    </message>
    <message>
        <source>Optional, such as the creation time</source>
        <translation>可选，例如创建时间</translation>
    </message>
    <message>
        <source>Enabled when</source>
        <translation>启用条件</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>For a list that cannot return all rows in one read, such as enabled and disabled rows.</source>
        <translation>适用于一次读不全的列表，例如启用和禁用的行需分开读取。</translation>
    </message>
    <message>
        <source>Safeguards</source>
        <translation>保护措施</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠时长</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Each pull reads this period again, to catch rows that were committed late.</source>
        <translation>每次拉取都重读这段时长，以免漏掉延迟提交的行。</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>The end of the window</source>
        <translation>时间窗口的终点</translation>
    </message>
    <message>
        <source>The newest modification time seen</source>
        <translation>已读到的最新修改时间</translation>
    </message>
    <message>
        <source>Deletion brake</source>
        <translation>删除保护</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>If a validation finds more missing rows than this, you must confirm the deletions.</source>
        <translation>全量校验发现的缺失超过此比例时，需人工确认。</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>页数上限</translation>
    </message>
    <message>
        <source>Use default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Detail field</source>
        <translation>详情所在字段</translation>
    </message>
    <message>
        <source>Leave empty if the whole response is the detail</source>
        <translation>整个响应就是详情时留空</translation>
    </message>
    <message>
        <source>Missing when</source>
        <translation>不存在的判定条件</translation>
    </message>
    <message>
        <source>Decrypt these fields into the hub</source>
        <translation>将这些字段解密后存入中间库</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>加密字段</translation>
    </message>
    <message>
        <source>Custom variables</source>
        <translation>自定义变量</translation>
    </message>
    <message>
        <source>Write {{NAME}} in a request or a mapped field. Strategy variables override connection variables, which override workspace variables.</source>
        <translation>在请求或映射字段中以 {{NAME}} 引用。优先级从高到低为：方案、连接、工作区。</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>前置方案</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Deliver after each pull</source>
        <translation>每次拉取后推送</translation>
    </message>
    <message>
        <source>Only between</source>
        <translation>限定时段</translation>
    </message>
    <message>
        <source>Any time, or e.g. 22:00-06:00</source>
        <translation>默认不限，也可填写如 22:00-06:00</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>This strategy waits if a strategy that it depends on has failed or has never had a full init.</source>
        <translation>前置方案失败或尚未全量初始化时，本方案会等待。</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>运行顺序</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>The strategy is monitored while its schedules are on. Silence and lag count only scheduled hours.</source>
        <translation>启用调度后即受监控。静默和延迟只按调度时段计时。</translation>
    </message>
    <message>
        <source>Silent after</source>
        <translation>静默阈值</translation>
    </message>
    <message>
        <source>Lagging after</source>
        <translation>延迟阈值</translation>
    </message>
    <message>
        <source>Remind every</source>
        <translation>提醒间隔</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Safe to retry: each row is upserted by its key, so a killed process or a lost response causes no lost or duplicate rows.</source>
        <translation>可安全重试：每行按键 upsert，即使进程被终止或响应丢失，也不丢不重。</translation>
    </message>
    <message>
        <source>Safe to retry: after a killed process or a lost response, the request is resent with the same key. No rows are lost, and none are duplicated if the target honours the key.</source>
        <translation>可安全重试：进程被终止或响应丢失后，会用同一幂等键重新请求。数据不会丢失；只要目标支持幂等键，也不会重复。</translation>
    </message>
    <message>
        <source>Safe to retry: after a killed process or a lost response, the request is resent. No rows are lost, and none are duplicated if the target replaces existing rows.</source>
        <translation>可安全重试：进程被终止或响应丢失后，会重新请求。数据不会丢失；只要目标会覆盖已有的行，也不会重复。</translation>
    </message>
    <message>
        <source>Not safe to retry: if the response for a new row is lost, you must confirm whether the row arrived. An idempotency header or an upsert avoids this.</source>
        <translation>不可安全重试：新增行的响应丢失后，需人工确认是否送达。使用幂等请求头或 upsert 可避免这种情况。</translation>
    </message>
    <message>
        <source>Delivers to</source>
        <translation>推送至</translation>
    </message>
    <message>
        <source>No target: rows stay in the hub</source>
        <translation>不推送：数据只保留在中间库</translation>
    </message>
    <message>
        <source>%1, over HTTP</source>
        <translation>%1，通过 HTTP</translation>
    </message>
    <message>
        <source>%1, into a table</source>
        <translation>%1，写入数据表</translation>
    </message>
    <message>
        <source>The mapped row</source>
        <translation>映射后的行</translation>
    </message>
    <message>
        <source>The row in an envelope</source>
        <translation>单行，带外层包装</translation>
    </message>
    <message>
        <source>A batch: a list of rows</source>
        <translation>批量：行列表</translation>
    </message>
    <message>
        <source>A batch in an envelope</source>
        <translation>批量，带外层包装</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>Defined on the JSON tab: %1</source>
        <translation>已在 JSON 选项卡中定义：%1</translation>
    </message>
    <message>
        <source>Add to the envelope</source>
        <translation>添加外层字段</translation>
    </message>
    <message>
        <source>Wrap each row of the batch</source>
        <translation>包装批量中的每一行</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Rows per request</source>
        <translation>每次请求行数</translation>
    </message>
    <message>
        <source>Results field</source>
        <translation>结果所在字段</translation>
    </message>
    <message>
        <source>Leave empty if one result covers the whole batch</source>
        <translation>响应只返回整批结果时留空</translation>
    </message>
    <message>
        <source>Accepted when</source>
        <translation>接收条件</translation>
    </message>
    <message>
        <source>Result&apos;s ID</source>
        <translation>结果的 ID</translation>
    </message>
    <message>
        <source>Optional: a field of a result</source>
        <translation>可选：结果中的字段</translation>
    </message>
    <message>
        <source>Result&apos;s key</source>
        <translation>结果的键</translation>
    </message>
    <message>
        <source>Leave empty if results are in row order</source>
        <translation>结果与行的顺序一致时留空</translation>
    </message>
    <message>
        <source>Row&apos;s key</source>
        <translation>行的键</translation>
    </message>
    <message>
        <source>The matching mapped field, if its name differs</source>
        <translation>与之对应的映射字段，名称不同时填写</translation>
    </message>
    <message>
        <source>Reading the target</source>
        <translation>回读目标</translation>
    </message>
    <message>
        <source>Used for comparisons. On the JSON tab, target.list accepts all source settings.</source>
        <translation>用于比对。在 JSON 选项卡中，target.list 支持源的全部配置项。</translation>
    </message>
    <message>
        <source>List path</source>
        <translation>列表路径</translation>
    </message>
    <message>
        <source>Optional, such as /customers</source>
        <translation>可选，例如 /customers</translation>
    </message>
    <message>
        <source>Rows field</source>
        <translation>行所在字段</translation>
    </message>
    <message>
        <source>Such as data.rows</source>
        <translation>例如 data.rows</translation>
    </message>
    <message>
        <source>Total field</source>
        <translation>总数所在字段</translation>
    </message>
    <message>
        <source>Without it, a read is unproven</source>
        <translation>不填则无法证实读取完整</translation>
    </message>
    <message>
        <source>Row ID</source>
        <translation>行的 ID</translation>
    </message>
    <message>
        <source>No paging</source>
        <translation>不分页</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新增行</translation>
    </message>
    <message>
        <source>Idempotency</source>
        <translation>幂等</translation>
    </message>
    <message>
        <source>Optional: a header, such as Idempotency-Key</source>
        <translation>可选：请求头，例如 Idempotency-Key</translation>
    </message>
    <message>
        <source>This is an upsert: sending it twice leaves one row</source>
        <translation>此请求为 upsert：重复请求也只产生一行</translation>
    </message>
    <message>
        <source>ID field</source>
        <translation>ID 所在字段</translation>
    </message>
    <message>
        <source>Optional, such as data.id; sets TARGET_ID</source>
        <translation>可选，例如 data.id；用作 TARGET_ID</translation>
    </message>
    <message>
        <source>Changed rows</source>
        <translation>变更行</translation>
    </message>
    <message>
        <source>Use a separate request for updates</source>
        <translation>使用单独的请求，不按新增行推送</translation>
    </message>
    <message>
        <source>Disabling a row</source>
        <translation>禁用行</translation>
    </message>
    <message>
        <source>The target has a disable request</source>
        <translation>目标提供禁用接口</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Each mapped field is written to the column with the same name.</source>
        <translation>每个映射字段写入同名列。</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Connection default</source>
        <translation>使用连接的默认值</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>The columns of a unique index</source>
        <translation>唯一索引包含的列</translation>
    </message>
    <message>
        <source>To disable a row</source>
        <translation>禁用行的方式</translation>
    </message>
    <message>
        <source>Do nothing</source>
        <translation>不处理</translation>
    </message>
    <message>
        <source>Set columns</source>
        <translation>更新指定列</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除该行</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>添加列</translation>
    </message>
    <message>
        <source>Leave it unchanged in the target</source>
        <translation>在目标中保持不变</translation>
    </message>
    <message>
        <source>Disable it in the target</source>
        <translation>在目标中禁用</translation>
    </message>
    <message>
        <source>Send it like any other row</source>
        <translation>照常推送</translation>
    </message>
    <message>
        <source>Rows that are no longer needed</source>
        <translation>不再需要的行</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Filtered out</source>
        <translation>已被过滤</translation>
    </message>
    <message>
        <source>Fetch the detail of each row</source>
        <translation>拉取每一行的详情</translation>
    </message>
    <message>
        <source>A refused batch stores none of its rows</source>
        <translation>批次被拒绝时不会保存其中任何一行</translation>
    </message>
    <message>
        <source>Change brake</source>
        <translation>变更保护</translation>
    </message>
    <message>
        <source>Block above</source>
        <translation>拦截比例</translation>
    </message>
    <message>
        <source>If a larger share of rows is disabled, emptied, replaced, or rewritten by an edit, you must approve the changes.</source>
        <translation>被禁用、清空、替换或因修改定义而改写的行超过此比例时，等待人工批准。</translation>
    </message>
    <message>
        <source>Check for deletions once a day</source>
        <translation>每天检查一次删除</translation>
    </message>
    <message>
        <source>While scheduled pulls are on, a validation starts if the row counts differ.</source>
        <translation>定时拉取期间，如果两边的行数不一致，就启动全量校验。</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Special responses</source>
        <translation>特殊响应</translation>
    </message>
    <message>
        <source>For an API with its own result codes. Enter a status, a field and its value, or both. The first matching rule applies.</source>
        <translation>用于有自定义返回码的 API。可填写状态码、字段及其值，或两者都填。以第一条匹配的规则为准。</translation>
    </message>
    <message>
        <source>Paste a curl command…</source>
        <translation>粘贴 curl 命令…</translation>
    </message>
    <message>
        <source>Nothing is sent. Paste a curl command, or add a REST API or a database on the Connections page.</source>
        <translation>当前不推送任何数据。请粘贴 curl 命令，或在“连接”页添加 REST API 或数据库。</translation>
    </message>
    <message>
        <source>No other strategy has a target</source>
        <translation>其他方案都没有目标</translation>
    </message>
    <message>
        <source>Copy from a strategy</source>
        <translation>从方案复制</translation>
    </message>
    <message>
        <source>Values inside a row</source>
        <translation>行内嵌套的值</translation>
    </message>
    <message>
        <source>Opens them up for mapping, in rows and in details.</source>
        <translation>在行和详情中将其展开，以便映射。</translation>
    </message>
    <message>
        <source>JSON as text</source>
        <translation>JSON 文本</translation>
    </message>
    <message>
        <source>Optional: fields, with commas between them</source>
        <translation>可选：字段名，用逗号分隔</translation>
    </message>
    <message>
        <source>Names and values</source>
        <translation>名称/值列表</translation>
    </message>
    <message>
        <source>Optional: a list of entries with a name and a value</source>
        <translation>可选：每项含名称和值的列表</translation>
    </message>
    <message>
        <source>… as the object</source>
        <translation>… 展开为对象</translation>
    </message>
    <message>
        <source>… name field</source>
        <translation>… 名称字段</translation>
    </message>
    <message>
        <source>… value field</source>
        <translation>… 值字段</translation>
    </message>
    <message>
        <source>A table or a view</source>
        <translation>数据表或视图</translation>
    </message>
    <message>
        <source>It is only read, in ranges of its key. Press Test to get suggestions for the key and the time column.</source>
        <translation>只读取，不修改，按键值分段读取。点击“测试”可获得键列和时间列的建议。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>All, or names with commas between them</source>
        <translation>全部，或用逗号分隔的列名</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Optional, such as 2027-01-05</source>
        <translation>可选，例如 2027-01-05</translation>
    </message>
    <message>
        <source>Longest window</source>
        <translation>最长窗口</translation>
    </message>
    <message>
        <source>If the API refuses a longer time window. A day has 86400 s. Probe finds it.</source>
        <translation>API 拒绝更长的时间窗口时填写。一天为 86400 秒。探测可以找出该值。</translation>
    </message>
    <message>
        <source>Days listed</source>
        <translation>可查天数</translation>
    </message>
    <message>
        <source>If the API refuses a start that lies further back.</source>
        <translation>API 拒绝更早的起点时填写。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>读取一次</translation>
    </message>
    <message>
        <source>For each record of %1</source>
        <translation>按 %1 的每条记录读取</translation>
    </message>
    <message>
        <source>Use that record&apos;s fields in the request, as in {{PARENT.id}}.</source>
        <translation>可在请求中使用该记录的字段，例如 {{PARENT.id}}。</translation>
    </message>
    <message>
        <source>Version field</source>
        <translation>版本字段</translation>
    </message>
    <message>
        <source>Optional: a number that rises with every edit, used instead of the ID</source>
        <translation>可选：每次修改都会增大的数字，用来代替 ID</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Optional: sent for the first page</source>
        <translation>可选：请求第一页时发送</translation>
    </message>
    <message>
        <source>Has-more field</source>
        <translation>“还有更多”字段</translation>
    </message>
    <message>
        <source>Optional, such as data.has_more</source>
        <translation>可选，例如 data.has_more</translation>
    </message>
    <message>
        <source>Send these in the query, also with POST</source>
        <translation>即使是 POST，也放在查询参数中发送</translation>
    </message>
    <message>
        <source>Must be unique and never change; put commas between several</source>
        <translation>必须唯一且永不改变；多个字段用逗号分隔</translation>
    </message>
    <message>
        <source>Read again while</source>
        <translation>重读条件</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Errors field</source>
        <translation>错误字段</translation>
    </message>
    <message>
        <source>Optional: where a success lists what it refused</source>
        <translation>可选：成功的响应在哪里列出被拒绝的内容</translation>
    </message>
    <message>
        <source>It always creates a row: never send changes with it</source>
        <translation>它总是新建一行：不要用它发送修改</translation>
    </message>
    <message>
        <source>Lines of a bill</source>
        <translation>单据分录</translation>
    </message>
    <message>
        <source>Each bill becomes one record, with its lines as a list under the entity&apos;s name. Keep only the head&apos;s fields in FieldKeys.</source>
        <translation>每张单据成为一条记录，分录以列表形式放在单据体标识下。FieldKeys 中只保留单据头字段。</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>单据体</translation>
    </message>
    <message>
        <source>Another entity</source>
        <translation>其他单据体</translation>
    </message>
    <message>
        <source>Optional, such as FSaleOrderEntry</source>
        <translation>可选，例如 FSaleOrderEntry</translation>
    </message>
    <message>
        <source>… its fields</source>
        <translation>… 分录字段</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>合单字段</translation>
    </message>
    <message>
        <source>Optional: fields, such as order_no</source>
        <translation>可选：字段名，如 order_no</translation>
    </message>
    <message>
        <source>Rows with the same values become one record, with the rows as the list GROUP. Choose this before the first save.</source>
        <translation>取值相同的行会合成一条记录，各行放在列表 GROUP 中。请在首次保存前设置。</translation>
    </message>
    <message>
        <source>Check for deletions in every pull</source>
        <translation>每次拉取都检查删除</translation>
    </message>
    <message>
        <source>For a list with no time window whose rows often vanish, such as stock on hand.</source>
        <translation>适用于没有时间窗口、且行经常消失的列表，例如即时库存。</translation>
    </message>
    <message>
        <source>The form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>The mapped fields are the record, under Kingdee&apos;s own keys.</source>
        <translation>映射的字段就是要保存的记录，字段名使用金蝶自己的标识。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单标识</translation>
    </message>
    <message>
        <source>Number field</source>
        <translation>编号字段</translation>
    </message>
    <message>
        <source>FBillNo or FNumber</source>
        <translation>FBillNo 或 FNumber</translation>
    </message>
    <message>
        <source>Choose its fields…</source>
        <translation>选择表单字段…</translation>
    </message>
    <message>
        <source>Not read back</source>
        <translation>不回读的字段</translation>
    </message>
    <message>
        <source>Optional: fields that Kingdee takes but does not show</source>
        <translation>可选：金蝶接收但不返回的字段</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Each record is</source>
        <translation>每条记录</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>仅保存</translation>
    </message>
    <message>
        <source>Saved and submitted</source>
        <translation>保存并提交</translation>
    </message>
    <message>
        <source>Saved, submitted and audited</source>
        <translation>保存、提交并审核</translation>
    </message>
    <message>
        <source>If it is audited</source>
        <translation>记录已审核时</translation>
    </message>
    <message>
        <source>A change waits for a person</source>
        <translation>变更等待人工确认</translation>
    </message>
    <message>
        <source>A change unaudits it and is saved</source>
        <translation>自动反审核并保存变更</translation>
    </message>
    <message>
        <source>Save despite warnings, such as a price of zero</source>
        <translation>忽略警告（如单价为 0）继续保存</translation>
    </message>
    <message>
        <source>Safe to retry: Kingdee is asked for each number before a record is created, and a delivery that is interrupted resumes at its step.</source>
        <translation>可安全重试：新增记录前会先按编号向金蝶查询；推送中断后，会从中断的那一步继续。</translation>
    </message>
    <message>
        <source>%1, into its ledger</source>
        <translation>%1，写入账套</translation>
    </message>
    <message>
        <source>Another form</source>
        <translation>其他表单</translation>
    </message>
    <message>
        <source>Details have IDs of their own</source>
        <translation>详情有自己的 ID</translation>
    </message>
    <message>
        <source>Few rows have a detail</source>
        <translation>只有少数行有详情</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChangeView</name>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChannelDialog</name>
    <message>
        <source>New channel</source>
        <translation>新建通知渠道</translation>
    </message>
    <message>
        <source>Edit the channel</source>
        <translation>编辑通知渠道</translation>
    </message>
    <message>
        <source>Its URL and its signing key are kept in the keychain, and are never shown again.</source>
        <translation>URL 和签名密钥保存在密钥环中，之后不再显示。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>The robot requires a signature</source>
        <translation>机器人需校验签名</translation>
    </message>
    <message>
        <source>Signing key</source>
        <translation>签名密钥</translation>
    </message>
    <message>
        <source>Allow plain http://</source>
        <translation>允许明文 http://</translation>
    </message>
    <message>
        <source>This channel receives no alerts. It is called once a minute, so that an external monitor can detect when the calls stop.</source>
        <translation>此渠道不接收告警，而是每分钟被调用一次，以便外部监控在调用中断时及时发现。</translation>
    </message>
    <message>
        <source>Or leave it empty, and set %1.</source>
        <translation>也可留空，改为设置 %1。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChannelView</name>
    <message>
        <source>Channels</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>Add a webhook, or a WeCom, DingTalk or Feishu robot, to receive alerts when you are away from the console.</source>
        <translation>添加 Webhook 或企业微信、钉钉、飞书机器人，无人值守时也能收到通知。</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Nothing has been sent yet.</source>
        <translation>尚未发送任何内容。</translation>
    </message>
    <message>
        <source>New channel</source>
        <translation>新建通知渠道</translation>
    </message>
    <message>
        <source>Also show alerts on this desktop, while the console runs</source>
        <translation>控制台运行时，同时在本机桌面显示告警</translation>
    </message>
    <message>
        <source>Send test</source>
        <translation>发送测试通知</translation>
    </message>
    <message>
        <source>The test notification was sent to the desktop.</source>
        <translation>测试通知已发送到桌面。</translation>
    </message>
    <message>
        <source>Sending a test to &quot;%1&quot;…</source>
        <translation>正在向“%1”发送测试通知…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; accepted the test message.</source>
        <translation>“%1”已接收测试消息。</translation>
    </message>
    <message>
        <source>Remove the channel &quot;%1&quot;?</source>
        <translation>删除通知渠道“%1”？</translation>
    </message>
    <message>
        <source>Its secrets and pending notifications are also removed.</source>
        <translation>其密钥和待发送的通知将一并删除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChartCard</name>
    <message>
        <source>Chart of rows</source>
        <translation>行数图表</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>已拉取</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已推送</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Chart of calls</source>
        <translation>调用量图表</translation>
    </message>
    <message>
        <source>Calls in the busiest minute</source>
        <translation>每分钟调用峰值</translation>
    </message>
    <message>
        <source>HTTP 429</source>
        <translation>HTTP 429</translation>
    </message>
    <message>
        <source>Chart of response times</source>
        <translation>响应时间图表</translation>
    </message>
    <message>
        <source>Slowest (ms)</source>
        <translation>最慢（ms）</translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation>平均（ms）</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Response times</source>
        <translation>响应时间</translation>
    </message>
    <message>
        <source>Modification times</source>
        <translation>修改时间分布</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>每 %1</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %Ln record(s) whose source lists no modification time.</source>
        <translation>
            <numerusform>另有 %Ln 条记录未显示：源系统的列表不提供修改时间。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CheckPanel</name>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>The test uses the current form values and stores no rows.</source>
        <translation>按表单当前内容测试，不保存任何数据。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>This step failed: %1.
%2</source>
        <translation>此步骤失败：%1。
%2</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ClauseGroup</name>
    <message>
        <source>And</source>
        <translation>且</translation>
    </message>
    <message>
        <source>Include a row if all of these are true</source>
        <translation>满足以下全部条件的行可通过</translation>
    </message>
    <message>
        <source>Or if all of these are true</source>
        <translation>或满足以下全部条件</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ClauseRow</name>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>is none of</source>
        <translation>不属于</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>大于等于</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>小于等于</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>介于</translation>
    </message>
    <message>
        <source>is like</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>is not like</source>
        <translation>不匹配</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>不为空</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>多个值，以英文逗号分隔</translation>
    </message>
    <message>
        <source>Lowest, highest</source>
        <translation>最小值, 最大值</translation>
    </message>
    <message>
        <source>Part of the text; % matches any text</source>
        <translation>部分内容，% 代表任意文本</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>A source field</source>
        <translation>源字段</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>True for this record.</source>
        <translation>此记录满足该条件。</translation>
    </message>
    <message>
        <source>Not true for this record.</source>
        <translation>此记录不满足该条件。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Tick the fields to show, and drag them into order. Fields of details are among those of the source.</source>
        <translation>勾选要显示的字段，拖动可调整顺序。详情字段列在源字段中。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Search fields</source>
        <translation>搜索字段</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Look for more fields in all records</source>
        <translation>在全部记录中查找更多字段</translation>
    </message>
    <message>
        <source>Frozen columns</source>
        <translation>冻结列数</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Tick at least one field.</source>
        <translation>请至少勾选一个字段。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CommandPalette</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>A record&apos;s code, name or ID, or a strategy, a page or an action</source>
        <translation>记录的编码、名称或 ID，或方案、页面、操作</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Set up step by step</source>
        <translation>配置向导</translation>
    </message>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>New dictionary</source>
        <translation>新建字典</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>待映射</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>映射字典</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Pull now</source>
        <translation>立即拉取</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Record of &quot;%1&quot;</source>
        <translation>“%1”的记录</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Nothing has this code, name or ID.</source>
        <translation>未找到此编码、名称或 ID。</translation>
    </message>
    <message>
        <source>More records may match. Type more to narrow the list.</source>
        <translation>可能还有更多匹配的记录，继续输入可缩小范围。</translation>
    </message>
    <message>
        <source>Choose with the arrow keys, and press Enter.</source>
        <translation>用方向键选择，按 Enter 确认。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ComparisonModel</name>
    <message>
        <source>Excluded from delivery</source>
        <translation>下游不需要</translation>
    </message>
    <message>
        <source>May be %1</source>
        <translation>可能是 %1</translation>
    </message>
    <message>
        <source>Source, as mapped</source>
        <translation>源系统（映射后）</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>中间库</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1  ≠ %2</source>
        <translation>%1  ≠ %2</translation>
    </message>
    <message>
        <source>differs from %1</source>
        <translation>与%1不同</translation>
    </message>
    <message>
        <source>Hub ≠ other side</source>
        <translation>中间库 ≠ 对方</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ComparisonView</name>
    <message>
        <source>Search codes and values</source>
        <translation>搜索编码和值</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Show rows that differ in any field</source>
        <translation>显示任意字段有差异的行</translation>
    </message>
    <message>
        <source>Show a random sample of rows to check manually</source>
        <translation>随机抽取部分行，供人工核对</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Link records to existing rows in the target, to avoid duplicates</source>
        <translation>将记录关联到目标已有的行，避免重复创建</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>全部原因</translation>
    </message>
    <message>
        <source>Grouped by cause</source>
        <translation>按原因分组</translation>
    </message>
    <message>
        <source>Sample of %1</source>
        <translation>抽样 %1 行</translation>
    </message>
    <message>
        <source>Sample…</source>
        <translation>抽样…</translation>
    </message>
    <message>
        <source>Adopt %1…</source>
        <translation>认领 %1 行…</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Only the newest comparison keeps its equal rows.</source>
        <translation>只有最近一次比对会保留一致的行。</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>接受…</translation>
    </message>
    <message>
        <source>Repair %1…</source>
        <translation>修复 %1 行…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Select the rows whose differences are right. Ctrl+A selects all that are shown.</source>
        <translation>请选择差异属于正常情况的行。按 Ctrl+A 可全选显示的行。</translation>
    </message>
    <message>
        <source>Accept %1…</source>
        <translation>接受 %1 行…</translation>
    </message>
    <message>
        <source>Repair all %1…</source>
        <translation>修复全部 %1 行…</translation>
    </message>
    <message>
        <source>Row under row</source>
        <translation>上下对照</translation>
    </message>
    <message>
        <source>Stop accepting %1</source>
        <translation>取消接受 %1 行</translation>
    </message>
    <message>
        <source>Totals by day…</source>
        <translation>按日合计…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CompensateDialog</name>
    <message>
        <source>Compensate</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>Reads a range of modification times again, to catch rows that were committed late. The watermark does not move.</source>
        <translation>按修改时间重新读取一段范围，补上延迟提交的行。水位保持不变。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>The last 3 days</source>
        <translation>最近 3 天</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Custom range</source>
        <translation>自定义范围</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Such as 2027-01-05 08:00, or three months ago</source>
        <translation>例如 2027-01-05 08:00，或“三个月前”</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ConnectionForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as erp</source>
        <translation>例如 erp</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>认证</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>或使用环境变量</translation>
    </message>
    <message>
        <source>Rate limit and network</source>
        <translation>限速与网络</translation>
    </message>
    <message>
        <source>Calls per minute</source>
        <translation>每分钟调用数</translation>
    </message>
    <message>
        <source>Concurrent calls</source>
        <translation>并发调用数</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Source&apos;s time zone</source>
        <translation>源系统时区</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>System proxy, or e.g. http://proxy:3128</source>
        <translation>默认用系统代理，也可填写如 http://proxy:3128</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA 证书文件</translation>
    </message>
    <message>
        <source>Allow plain http:// to another machine</source>
        <translation>允许通过明文 http:// 访问其他主机</translation>
    </message>
    <message>
        <source>Kept in the system keychain</source>
        <translation>保存在系统密钥环中</translation>
    </message>
    <message>
        <source>Leave empty to keep the current value</source>
        <translation>留空则保持不变</translation>
    </message>
    <message>
        <source>This variable is set and overrides the keychain.</source>
        <translation>此变量已设置，将代替密钥环中的值。</translation>
    </message>
    <message>
        <source>The server&apos;s CA certificate, as a PEM file</source>
        <translation>服务器的 CA 证书（PEM 文件）</translation>
    </message>
    <message>
        <source>A PEM file to trust in addition to the system CAs</source>
        <translation>系统证书之外额外信任的 PEM 文件</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Calls per second</source>
        <translation>每秒调用数</translation>
    </message>
    <message>
        <source>Calls per day</source>
        <translation>每天调用数</translation>
    </message>
    <message>
        <source>Calls per month</source>
        <translation>每月调用数</translation>
    </message>
    <message>
        <source>The server&apos;s</source>
        <translation>与服务器相同</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ConnectionPicker</name>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>New secret</source>
        <translation>新密钥</translation>
    </message>
    <message>
        <source>Leave empty to keep the current value</source>
        <translation>留空则保持不变</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ConnectionStep</name>
    <message>
        <source>Paste a curl command</source>
        <translation>粘贴 curl 命令</translation>
    </message>
    <message>
        <source>The request that lists the rows. Its credentials go to the keychain.</source>
        <translation>查询数据列表的请求。其中的凭据会存入密钥环。</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>填入</translation>
    </message>
    <message>
        <source>curl command</source>
        <translation>curl 命令</translation>
    </message>
    <message>
        <source>Paste a curl command…</source>
        <translation>粘贴 curl 命令…</translation>
    </message>
    <message>
        <source>Say where the rows come from. The secret is kept in the system keychain.</source>
        <translation>请指定数据来源。密钥保存在系统密钥环中。</translation>
    </message>
    <message>
        <source>The connection did not pass its test.</source>
        <translation>连接未通过测试。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ConnectionsPage</name>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>No connections yet</source>
        <translation>暂无连接</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The connection is saved, but not its secret.
%1</source>
        <translation>连接已保存，但密钥未能保存。
%1</translation>
    </message>
    <message>
        <source>Saved. Next, add a strategy to pull data from it.</source>
        <translation>已保存。接下来可用方案指定要拉取的数据。</translation>
    </message>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Remove the connection &quot;%1&quot;?</source>
        <translation>删除连接“%1”？</translation>
    </message>
    <message>
        <source>Its secret is deleted from the keychain.</source>
        <translation>其密钥将从密钥环中清除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation>确认…</translation>
    </message>
    <message>
        <source>Confirm the system…</source>
        <translation>确认系统…</translation>
    </message>
    <message>
        <source>Open the strategy</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Compare and adopt</source>
        <translation>对账并认领</translation>
    </message>
    <message>
        <source>A connection stores the address and credentials of one ERP ledger, REST API or database.</source>
        <translation>连接保存一个 ERP 账套、REST API 或数据库的地址和认证信息。</translation>
    </message>
    <message>
        <source>Save the changes to this connection?</source>
        <translation>保存对此连接的修改？</translation>
    </message>
    <message>
        <source>Recipes…</source>
        <translation>配方…</translation>
    </message>
    <message>
        <source>Describe a system that signs its calls or issues tokens</source>
        <translation>描述一个需要签名或令牌的系统</translation>
    </message>
    <message>
        <source>Saved. Next, choose it on the Target tab of a strategy, or add one that reads a table.</source>
        <translation>已保存。接下来，请在方案的“目标”选项卡中选择它，或添加一个读取数据表的方案。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CopyProjectDialog</name>
    <message>
        <source>Copy this project to another ledger</source>
        <translation>复制项目到其他账套</translation>
    </message>
    <message>
        <source>A new workspace gets the strategies and the dictionaries with their entries. It gets no records and no secrets, and its schedules are off.</source>
        <translation>方案、字典及其条目将复制到新工作区，不含记录和密钥，调度保持关闭。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>Such as the client&apos;s name</source>
        <translation>例如客户名称</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CountChips</name>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CoverageBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖范围</translation>
    </message>
    <message>
        <source>Completeness is not proven until the full init ends</source>
        <translation>全量初始化结束前，无法证实完整</translation>
    </message>
    <message>
        <source>The oldest row</source>
        <translation>最早的行</translation>
    </message>
    <message>
        <source>Watermark %1</source>
        <translation>水位 %1</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CronBuilder</name>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟一次</translation>
    </message>
    <message>
        <source>Every 5 minutes</source>
        <translation>每 5 分钟</translation>
    </message>
    <message>
        <source>Every 10 minutes</source>
        <translation>每 10 分钟</translation>
    </message>
    <message>
        <source>Every 15 minutes</source>
        <translation>每 15 分钟</translation>
    </message>
    <message>
        <source>Every 30 minutes</source>
        <translation>每 30 分钟</translation>
    </message>
    <message>
        <source>On the hour</source>
        <translation>整点</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Every 2 hours</source>
        <translation>每 2 小时</translation>
    </message>
    <message>
        <source>Every 6 hours</source>
        <translation>每 6 小时</translation>
    </message>
    <message>
        <source>Daytime, 8 to 22</source>
        <translation>白天，8 点至 22 点</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Any day of the week</source>
        <translation>不限星期</translation>
    </message>
    <message>
        <source>Monday to Friday</source>
        <translation>周一至周五</translation>
    </message>
    <message>
        <source>Weekends</source>
        <translation>周末</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>不限日期</translation>
    </message>
    <message>
        <source>The first of the month</source>
        <translation>每月 1 日</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>First month of each quarter</source>
        <translation>每季度首月</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CurlDialog</name>
    <message>
        <source>Paste a curl command</source>
        <translation>粘贴 curl 命令</translation>
    </message>
    <message>
        <source>The request that lists the rows. Its credentials go to the keychain.</source>
        <translation>查询数据列表的请求。其中的凭据会存入密钥环。</translation>
    </message>
    <message>
        <source>The request that creates one row. Paste the one that changes a row after it. Credentials go to the keychain.</source>
        <translation>先粘贴新增一行的请求，之后再粘贴更新请求。凭据会存入密钥环。</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>填入</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>A new one: %1</source>
        <translation>新建连接“%1”</translation>
    </message>
    <message>
        <source>curl command</source>
        <translation>curl 命令</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DeliveriesPage</name>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Show what would be sent, and send nothing</source>
        <translation>只显示将推送的内容，不实际推送</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>No strategy has a target</source>
        <translation>尚无方案设置目标</translation>
    </message>
    <message>
        <source>Set a target in a strategy&apos;s editor. Its sent and pending rows are then shown here.</source>
        <translation>在编辑器中为方案设置目标后，这里会显示已推送和等待中的数据。</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>推送至 %1</translation>
    </message>
    <message>
        <source>Open the strategy</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>See requests</source>
        <translation>查看请求</translation>
    </message>
    <message>
        <source>There is nothing to deliver until a full init has read records.</source>
        <translation>全量初始化取得记录后，才有数据可推送。</translation>
    </message>
    <message>
        <source>Nothing has been sent yet. Use a dry run to preview the delivery.</source>
        <translation>尚未推送任何数据。可通过预演查看将推送的内容。</translation>
    </message>
    <message>
        <source>Confirm the system…</source>
        <translation>确认系统…</translation>
    </message>
    <message>
        <source>Dry run…</source>
        <translation>预演…</translation>
    </message>
    <message>
        <source>Deliver now</source>
        <translation>立即推送</translation>
    </message>
    <message>
        <source>Open the connection</source>
        <translation>打开连接</translation>
    </message>
    <message>
        <source>Compare and adopt</source>
        <translation>对账并认领</translation>
    </message>
    <message>
        <source>See the plan…</source>
        <translation>查看变更清单…</translation>
    </message>
    <message>
        <source>Approve and deliver</source>
        <translation>批准并推送</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DemoBar</name>
    <message>
        <source>A mock ledger on this computer, with data that keeps changing. Nothing here is kept.</source>
        <translation>这是本机上的模拟账套，数据会不断变化。此处内容均不保留。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Leave the demo</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Faults (%1 on)</source>
        <translation>故障（已开启 %1 项）</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>功能导览</translation>
    </message>
    <message>
        <source>A full init of 20,000 materials under a rate limit</source>
        <translation>限流下全量初始化 20,000 个物料</translation>
    </message>
    <message>
        <source>Records by any of their fields</source>
        <translation>按任意字段浏览记录</translation>
    </message>
    <message>
        <source>Drift between the source, the hub and the target</source>
        <translation>源系统、中间库与目标之间的偏差</translation>
    </message>
    <message>
        <source>Rows held for a missing dictionary entry</source>
        <translation>因缺少字典条目而挂起的行</translation>
    </message>
    <message>
        <source>A mapping and a target in the editor</source>
        <translation>编辑器中的映射和目标</translation>
    </message>
    <message>
        <source>Runs, and the requests that they made</source>
        <translation>运行及其发出的请求</translation>
    </message>
    <message>
        <source>Schedules that run every minute</source>
        <translation>每分钟运行的调度</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DependencyGraph</name>
    <message>
        <source>Dependencies</source>
        <translation>依赖关系</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>“%1”的前置方案为“%2”</translation>
    </message>
    <message>
        <source>No strategy depends on another. Set dependencies on a strategy&apos;s Schedules tab.</source>
        <translation>方案之间暂无依赖。可在方案的“调度”选项卡中指定前置方案。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DesktopNotifier</name>
    <message>
        <source>See the Alerts page.</source>
        <translation>请查看“告警”页。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DictionariesPage</name>
    <message>
        <source>Dictionaries</source>
        <translation>映射字典</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>待映射</translation>
    </message>
    <message>
        <source>New dictionary</source>
        <translation>新建字典</translation>
    </message>
    <message>
        <source>No dictionaries yet</source>
        <translation>暂无字典</translation>
    </message>
    <message>
        <source>A dictionary converts source values into target values, such as 1 into VIP, for every strategy that uses it.</source>
        <translation>映射字典将源值转换为目标值（如 1 转为 VIP），对所有引用它的方案生效。</translation>
    </message>
    <message>
        <source>Inbox (%1)</source>
        <translation>待映射（%1）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DictionaryPanel</name>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>被“%1”引用</translation>
    </message>
    <message>
        <source>Used by %1 fields</source>
        <translation>被 %1 个字段引用</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开“%1”</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>已保存为版本 %1。</translation>
    </message>
    <message>
        <source>Export the saved entries</source>
        <translation>导出已保存的条目</translation>
    </message>
    <message>
        <source>Restored version %1</source>
        <translation>恢复自版本 %1</translation>
    </message>
    <message>
        <source>Remove the dictionary &quot;%1&quot;?</source>
        <translation>删除字典“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>No strategy uses it yet</source>
        <translation>尚无方案引用</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>保存对“%1”的修改？</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DoctorDialog</name>
    <message>
        <source>Check this installation</source>
        <translation>环境自检</translation>
    </message>
    <message>
        <source>A support bundle contains these findings, the definitions and the latest runs. It contains no secrets or records.</source>
        <translation>支持包含有以下检查结果、项目配置和最近的运行情况，不含任何密钥和记录。</translation>
    </message>
    <message>
        <source>Save a support bundle…</source>
        <translation>保存支持包…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Save a support bundle</source>
        <translation>保存支持包</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>Saved to %1. It is plain text, so you can read it before sending it.</source>
        <translation>已保存到 %1。它是纯文本，发送前可以先自行查看。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DriftTrend</name>
    <message>
        <source>%1, %2: %3 different</source>
        <translation>%1，%2：%3 行有差异</translation>
    </message>
    <message>
        <source>Drift over time</source>
        <translation>偏差趋势</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DryRunDialog</name>
    <message>
        <source>Dry run</source>
        <translation>预演</translation>
    </message>
    <message>
        <source>Nothing has been sent. These are the first requests of each kind.</source>
        <translation>未实际推送。以下是每类请求的前几次。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::EntryEditor</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>Duplicates and similar values</source>
        <translation>重复项和相似项</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Hold the row</source>
        <translation>挂起该行</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>原样透传</translation>
    </message>
    <message>
        <source>Use a default</source>
        <translation>使用默认值</translation>
    </message>
    <message>
        <source>Unknown values</source>
        <translation>未知值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>An empty value</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>查看这些项</translation>
    </message>
    <message>
        <source>%1 source values differ only in spaces, case or full-width forms.</source>
        <translation>有 %1 个源值仅空格、大小写或全半角不同。</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>已保存为版本 %1。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::EntryGrid</name>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Nothing was pasted, because row %1 of the clipboard has more than two columns. Copy only the source and the target values.</source>
        <translation>剪贴板第 %1 行超过两列，未粘贴任何内容。请只复制源值和目标值。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::EntryModel</name>
    <message>
        <source>Appears %1 times</source>
        <translation>出现 %1 次</translation>
    </message>
    <message>
        <source>Looks like &quot;%1&quot;</source>
        <translation>与“%1”相似</translation>
    </message>
    <message>
        <source>Was &quot;%1&quot;</source>
        <translation>原为“%1”</translation>
    </message>
    <message>
        <source>New, with an empty target</source>
        <translation>新增，目标值为空</translation>
    </message>
    <message>
        <source>New, for an empty value</source>
        <translation>新增，用于空值</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>For an empty value</source>
        <translation>用于空值</translation>
    </message>
    <message>
        <source>Source value</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>Target value</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Type or paste here</source>
        <translation>在此输入或粘贴</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ExportProjectDialog</name>
    <message>
        <source>Export the project file</source>
        <translation>导出项目文件</translation>
    </message>
    <message>
        <source>A strategy is exported with the connections, dictionaries and other strategies that it needs. The file contains no secrets or records.</source>
        <translation>导出单个方案时，会带上它所需的连接、字典和其他方案。文件中不含任何密钥和记录。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>导出范围</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>%1 In the file, each one is replaced by a secret variable.</source>
        <translation>%1文件中已逐一换成密钥变量。</translation>
    </message>
    <message>
        <source>Move to the keychain…</source>
        <translation>移入密钥环…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FieldFilterDialog</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>A record is shown if it meets the conditions on all fields.</source>
        <translation>只显示满足所有字段条件的记录。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>is none of</source>
        <translation>不属于</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>介于</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>不为空</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>A number, a date or text; may be empty</source>
        <translation>数字、日期或文本，可留空</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Search values</source>
        <translation>搜索值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值列表</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>The field has more values than these. Use &quot;equals&quot; or &quot;contains&quot; for the others.</source>
        <translation>该字段还有其他值未列出，请用“等于”或“包含”筛选。</translation>
    </message>
    <message>
        <source>Tick at least one value.</source>
        <translation>请至少勾选一个值。</translation>
    </message>
    <message>
        <source>Enter a value.</source>
        <translation>请填写值。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FieldRow</name>
    <message>
        <source>As is</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>明细行</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值列表</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A list of the items defined here</source>
        <translation>由此处填写的各项组成列表</translation>
    </message>
    <message>
        <source>An object for each item of a list in the source</source>
        <translation>源列表的每一项生成一个对象</translation>
    </message>
    <message>
        <source>A value for each item of a list in the source</source>
        <translation>源列表的每一项生成一个值</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Required: the row is held if this field is empty</source>
        <translation>必填：此字段为空的行将被挂起</translation>
    </message>
    <message>
        <source>A constant, or {{ for a field</source>
        <translation>常量，或输入 {{ 引用字段</translation>
    </message>
    <message>
        <source>The source&apos;s list</source>
        <translation>源数据中的列表</translation>
    </message>
    <message>
        <source>Contains the items below</source>
        <translation>由下列内容组成</translation>
    </message>
    <message>
        <source>An item</source>
        <translation>列表项</translation>
    </message>
    <message>
        <source>Each value</source>
        <translation>每个值</translation>
    </message>
    <message>
        <source>Lines in this record: %1. The first is shown below.</source>
        <translation>此记录有 %1 条明细行，下面是第一条。</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加列表项</translation>
    </message>
    <message>
        <source>Add a field to the line</source>
        <translation>添加明细行字段</translation>
    </message>
    <message>
        <source>Insert a field or a filter, or move this field</source>
        <translation>插入字段或转换函数，或移动此字段</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>This record has no lines.</source>
        <translation>此记录没有明细行。</translation>
    </message>
    <message>
        <source>Use a formula</source>
        <translation>使用公式</translation>
    </message>
    <message>
        <source>Filter the lines</source>
        <translation>过滤明细行</translation>
    </message>
    <message>
        <source>Look up in a strategy…</source>
        <translation>在方案中关联查找…</translation>
    </message>
    <message>
        <source>Lines of this record that pass the filter: %1.</source>
        <translation>此记录有 %1 条明细行符合过滤条件。</translation>
    </message>
    <message>
        <source>Leave out while empty</source>
        <translation>为空时不发送</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FileDialog</name>
    <message>
        <source>Compare with a file</source>
        <translation>与文件比对</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>开始比对</translation>
    </message>
    <message>
        <source>Choose a complete export from the downstream system. Check that its text looks right, and match its columns to fields.</source>
        <translation>请选择从下游系统完整导出的文件，确认文字没有乱码，再为各列指定对应的字段。</translation>
    </message>
    <message>
        <source>Match rows by</source>
        <translation>匹配行的依据</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>不比对</translation>
    </message>
    <message>
        <source>The target&apos;s ID</source>
        <translation>目标中的 ID</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The file&apos;s columns are listed here.</source>
        <translation>选择文件后，这里会列出它的各列。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FilterDialog</name>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>关联查找</translation>
    </message>
    <message>
        <source>Used when the value is missing, null or only spaces.</source>
        <translation>值缺失、为 null 或只含空格时，以此代替。</translation>
    </message>
    <message>
        <source>Every occurrence is replaced. Case and spaces must match.</source>
        <translation>替换所有匹配项，区分大小写和空格。</translation>
    </message>
    <message>
        <source>yyyy is the year, MM the month, dd the day, HH the hour, mm the minute and ss the second, in the source&apos;s time zone.</source>
        <translation>yyyy 为年，MM 为月，dd 为日，HH 为时，mm 为分，ss 为秒，按源系统时区。</translation>
    </message>
    <message>
        <source>Finds the record that matches this value. If the record or its target ID does not exist yet, the row is held until it does.</source>
        <translation>查找此值对应的记录。若记录或其目标 ID 尚不存在，该行会挂起，就绪后再推送。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>In the strategy</source>
        <translation>查找的方案</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>匹配字段</translation>
    </message>
    <message>
        <source>Return field</source>
        <translation>取值字段</translation>
    </message>
    <message>
        <source>There is no saved strategy to use for a lookup yet.</source>
        <translation>还没有已保存的方案可供查找。</translation>
    </message>
    <message>
        <source>Source ID</source>
        <translation>源系统 ID</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Permanent hub ID</source>
        <translation>中间库永久 ID</translation>
    </message>
    <message>
        <source>Target ID</source>
        <translation>目标 ID</translation>
    </message>
    <message>
        <source>Mapped field %1</source>
        <translation>映射字段 %1</translation>
    </message>
    <message>
        <source>Source field %1</source>
        <translation>源字段 %1</translation>
    </message>
    <message>
        <source>The first field cannot be empty.</source>
        <translation>第一项不能为空。</translation>
    </message>
    <message>
        <source>}} ends a placeholder, so it cannot be used inside one.</source>
        <translation>}} 是占位符的结束标记，不能出现在占位符内。</translation>
    </message>
    <message>
        <source>And on</source>
        <translation>同时匹配</translation>
    </message>
    <message>
        <source>Equal to</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>Line field %1</source>
        <translation>明细行字段 %1</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Each field to match on needs a value.</source>
        <translation>每个匹配字段都需要填写对应的值。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FindingsView</name>
    <message numerus="yes">
        <source>Probe makes at most %Ln read-only call(s) to test the API&apos;s time window, paging, order and clock, and how it handles disabled or undated rows.</source>
        <translation>
            <numerusform>探测最多发起 %Ln 次只读调用，查明 API 在时间窗口、分页、排序、时钟，以及禁用行和无时间戳行上的实际行为。</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>探测结果</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>应用：%1</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::Grid</name>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 行</translation>
    </message>
    <message>
        <source>Clear the selection (Esc)</source>
        <translation>取消选择（Esc）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::Guide</name>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Set up step by step</source>
        <translation>配置向导</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Leave the setup?</source>
        <translation>退出配置向导？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is set up: %2</source>
        <translation>“%1”已配置完成：%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::GuideStep</name>
    <message>
        <source>Continue anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Test and continue</source>
        <translation>测试并继续</translation>
    </message>
    <message>
        <source>The finished steps are kept. What you entered in this step is not.</source>
        <translation>已完成的步骤会保留，本步骤填写的内容不会保存。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ImportDialog</name>
    <message>
        <source>Import a sheet into %1</source>
        <translation>将表格导入“%1”</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>Detect automatically</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Is a header</source>
        <translation>是表头</translation>
    </message>
    <message>
        <source>Is an entry</source>
        <translation>是条目</translation>
    </message>
    <message>
        <source>Source values</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>Target values</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Trim spaces around values</source>
        <translation>去除值的首尾空格</translation>
    </message>
    <message>
        <source>Allow empty values</source>
        <translation>允许空值</translation>
    </message>
    <message>
        <source>Remove entries that are not in the sheet</source>
        <translation>删除表格中没有的条目</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>从 %1 导入</translation>
    </message>
    <message>
        <source>Choose a sheet with a header, source values and target values.
The changes are shown here before anything is saved.</source>
        <translation>请选择表格：首行为表头，其后为源值和目标值。
保存前，可在此预览新增和变更的内容。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>Calculating the effect on records…</source>
        <translation>正在计算对记录的影响…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ImportProjectDialog</name>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Items with the same name are replaced, and nothing is removed. A strategy keeps its records and its earlier versions.</source>
        <translation>同名的配置会被替换，不会删除任何内容。方案的记录和历史版本都会保留。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::InboxView</name>
    <message>
        <source>Unmapped values</source>
        <translation>待映射的值</translation>
    </message>
    <message>
        <source>Every value has an entry</source>
        <translation>所有值均已映射</translation>
    </message>
    <message>
        <source>Values with no dictionary entry are listed here with their rows. Tidemark never guesses a value.</source>
        <translation>字典中缺少的值会连同相关行在此等待处理，绝不靠猜测映射。</translation>
    </message>
    <message>
        <source>Mapped in the inbox</source>
        <translation>在待映射中添加</translation>
    </message>
    <message>
        <source>Mapped to &quot;%1&quot;. The rows will be sent with the next delivery.</source>
        <translation>已映射为“%1”。相关行将在下次推送时发出。</translation>
    </message>
    <message>
        <source>Moved. The rows are released.</source>
        <translation>已迁移，相关行已解除挂起。</translation>
    </message>
    <message>
        <source>Kept. The rows are released.</source>
        <translation>已沿用，相关行已解除挂起。</translation>
    </message>
    <message>
        <source>Target value</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>示例行</translation>
    </message>
    <message>
        <source>Sample rows; double-click one to open it</source>
        <translation>示例行，双击可打开</translation>
    </message>
    <message>
        <source>Only the %1 values with the most rows are listed.</source>
        <translation>仅列出涉及行数最多的 %1 个值。</translation>
    </message>
    <message>
        <source>An empty value</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>Move the entry from %1</source>
        <translation>从 %1 迁移条目</translation>
    </message>
    <message>
        <source>Choose a value</source>
        <translation>请选择一个值</translation>
    </message>
    <message>
        <source>%1 values of %2</source>
        <translation>“%2”的 %1 个值</translation>
    </message>
    <message>
        <source>Move the entries</source>
        <translation>迁移这些条目</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Move the entry</source>
        <translation>迁移条目</translation>
    </message>
    <message>
        <source>Keep the entry for this record</source>
        <translation>此记录沿用该条目</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::JsonTab</name>
    <message>
        <source>The strategy as JSON</source>
        <translation>方案的 JSON</translation>
    </message>
    <message>
        <source>Not applied yet: %1</source>
        <translation>尚未生效。%1</translation>
    </message>
    <message>
        <source>a strategy must be an object in { }</source>
        <translation>方案应是用 { } 括起的对象</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::LedgerForms</name>
    <message>
        <source>The same: %1</source>
        <translation>不变：%1</translation>
    </message>
    <message>
        <source>Another ledger or system</source>
        <translation>其他账套或系统</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>账套</translation>
    </message>
    <message>
        <source>Which ledger does &quot;%1&quot; lead to?</source>
        <translation>“%1”指向哪个账套？</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::LineFilter</name>
    <message>
        <source>Only lines where</source>
        <translation>明细行条件</translation>
    </message>
    <message>
        <source>Keep all lines</source>
        <translation>保留全部明细行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::LiveComparisonDialog</name>
    <message>
        <source>Live comparison</source>
        <translation>实时比对</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>重新比对</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Requests (%1)</source>
        <translation>请求（%1）</translation>
    </message>
    <message>
        <source>Reading the source and the target…</source>
        <translation>正在读取源系统和目标…</translation>
    </message>
    <message>
        <source>Pull this record again</source>
        <translation>重新拉取此记录</translation>
    </message>
    <message>
        <source>Send this record now</source>
        <translation>立即推送此记录</translation>
    </message>
    <message>
        <source>Create it in the target again…</source>
        <translation>在目标中重新创建…</translation>
    </message>
    <message>
        <source>Fields side by side</source>
        <translation>字段对照</translation>
    </message>
    <message>
        <source>Create this row in the target again?</source>
        <translation>在目标中重新创建此行？</translation>
    </message>
    <message>
        <source>Check the target first. A row that already exists there may be duplicated.</source>
        <translation>请先到目标中核实。目标中已有的行可能被重复创建。</translation>
    </message>
    <message>
        <source>Send as new</source>
        <translation>按新增推送</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MainMenu</name>
    <message>
        <source>Open the demo</source>
        <translation>打开演示</translation>
    </message>
    <message>
        <source>Import a project file…</source>
        <translation>导入项目文件…</translation>
    </message>
    <message>
        <source>Export the project file…</source>
        <translation>导出项目文件…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Storage and retention…</source>
        <translation>存储与保留期限…</translation>
    </message>
    <message>
        <source>Check this installation…</source>
        <translation>环境自检…</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>About Tidemark</source>
        <translation>关于 Tidemark</translation>
    </message>
    <message>
        <source>Tidemark %1, built with Qt %2.
Workspace: %3</source>
        <translation>Tidemark %1，基于 Qt %2 构建。
工作区：%3</translation>
    </message>
    <message>
        <source>Import a project file</source>
        <translation>导入项目文件</translation>
    </message>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON 文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Exported to %1, without secrets.</source>
        <translation>已导出到 %1，不含密钥。</translation>
    </message>
    <message>
        <source>Move credentials to the keychain…</source>
        <translation>把凭据移入密钥环…</translation>
    </message>
    <message>
        <source>Move to the keychain…</source>
        <translation>移入密钥环…</translation>
    </message>
    <message>
        <source>Copy this project to another ledger…</source>
        <translation>复制项目到其他账套…</translation>
    </message>
    <message>
        <source>This workspace has nothing to copy yet.</source>
        <translation>此工作区还没有可复制的内容。</translation>
    </message>
    <message>
        <source>Windows service…</source>
        <translation>Windows 服务…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MainWindow</name>
    <message>
        <source>%1 – Tidemark</source>
        <translation>%1 – Tidemark</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Tidemark (demo)</source>
        <translation>Tidemark（演示）</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Open the workspace again</source>
        <translation>重新打开工作区</translation>
    </message>
    <message>
        <source>Open another</source>
        <translation>打开其他工作区</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Check this installation…</source>
        <translation>环境自检…</translation>
    </message>
    <message>
        <source>Cannot open the workspace</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Show the console</source>
        <translation>显示控制台</translation>
    </message>
    <message>
        <source>Quit, and stop the schedules</source>
        <translation>退出并停止调度</translation>
    </message>
    <message>
        <source>Tidemark is running the schedules</source>
        <translation>Tidemark 正在运行调度</translation>
    </message>
    <message>
        <source>Use this icon to quit.</source>
        <translation>可通过此图标退出。</translation>
    </message>
    <message>
        <source>Quit, and stop the schedules of %1?</source>
        <translation>退出并停止“%1”的调度？</translation>
    </message>
    <message>
        <source>No pulls, deliveries or alerts happen until a console or &quot;tidemark daemon&quot; is running.</source>
        <translation>在控制台或“tidemark daemon”启动之前，不会拉取、推送或告警。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>正在打开工作区…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MaintenanceActions</name>
    <message>
        <source>Back up the workspace</source>
        <translation>备份工作区</translation>
    </message>
    <message>
        <source>Backups (*.sqlite)</source>
        <translation>备份文件 (*.sqlite)</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>Backups (*.sqlite);;All files (*)</source>
        <translation>备份文件 (*.sqlite);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Replace this workspace&apos;s hub with %1?</source>
        <translation>用 %1 替换本工作区的中间库？</translation>
    </message>
    <message>
        <source>All pulls, deliveries and edits since the backup are removed from the hub, and all schedules are turned off. The current hub is saved in the &quot;backups&quot; folder.</source>
        <translation>备份之后的拉取、推送和修改都不再保留，所有调度将被关闭。当前的中间库会存放在“backups”文件夹中。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MappingForm</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>The fields of each row in Records, exports and the target. With no fields, the source row is used unchanged.</source>
        <translation>定义每一行在“记录”页、导出文件和目标中的内容。不设字段则保持源系统返回的原样。</translation>
    </message>
    <message>
        <source>Row filter</source>
        <translation>行过滤</translation>
    </message>
    <message>
        <source>Rows that do not match stay in the hub and are not sent.</source>
        <translation>不符合条件的行保留在中间库，但不推送。</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>添加过滤条件</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Start from the target&apos;s fields…</source>
        <translation>从目标字段生成…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MappingPane</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Mapped row</source>
        <translation>映射后的行</translation>
    </message>
    <message>
        <source>Source row</source>
        <translation>源数据行</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Preview by code, name or ID</source>
        <translation>输入编码、名称或 ID 预览</translation>
    </message>
    <message>
        <source>No record matches.</source>
        <translation>没有匹配的记录。</translation>
    </message>
    <message>
        <source>This strategy has no records yet. Test reads a few rows to preview, and stores none.</source>
        <translation>中间库还没有此方案的记录。“测试”可读取几行用于映射，不会保存。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>This strategy has no records yet, so these rows are from the last Test.</source>
        <translation>中间库还没有此方案的记录，以下是上次测试读到的行。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>The source has no rows.</source>
        <translation>源系统没有数据。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MappingStep</name>
    <message>
        <source>Check what fills each field of &quot;%1&quot; in the target. Then send one row, and use what its response suggests.</source>
        <translation>请核对“%1”各目标字段的取值，然后推送一行，并采用根据响应给出的建议。</translation>
    </message>
    <message>
        <source>Choose a source field for at least one of the target&apos;s fields.</source>
        <translation>请至少为一个目标字段选择源字段。</translation>
    </message>
    <message>
        <source>Press &quot;Use these&quot;. Without them, a refusal can pass for a success, or a row cannot be changed later.</source>
        <translation>请点击“采用”。否则被拒绝的行可能被误判为成功，或之后无法更新。</translation>
    </message>
    <message>
        <source>Choose how to change a row. Without that, a row that changes cannot be sent again.</source>
        <translation>请选择更新方式，否则有变更的行无法重新推送。</translation>
    </message>
    <message>
        <source>Save and continue</source>
        <translation>保存并继续</translation>
    </message>
    <message>
        <source>No row has reached the target yet. Send one to test the mapping.</source>
        <translation>还没有数据到达目标系统。请先发送一行，以测试映射。</translation>
    </message>
    <message>
        <source>Test how the target is read back, and press &quot;Use these&quot;. Without that, rows that the target already has are created a second time.</source>
        <translation>请测试回读目标系统，并采用建议的设置。否则目标系统中已有的行会被重复创建。</translation>
    </message>
    <message>
        <source>The strategy keeps its fields. To change them, use the editor afterwards.</source>
        <translation>方案将保留现有字段。如需修改，请稍后在编辑器中进行。</translation>
    </message>
    <message>
        <source>Disabled records are not sent, since no field carries their state.</source>
        <translation>映射中没有表示启用状态的字段，因此已禁用的记录不会推送。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MoveCredentialsDialog</name>
    <message>
        <source>Move credentials to the keychain</source>
        <translation>把凭据移入密钥环</translation>
    </message>
    <message>
        <source>These credentials were typed into definitions, so the hub and its backups contain them in plain text. Each becomes a secret variable; the requests do not change.</source>
        <translation>这些凭据直接写在定义里，因此以明文保存在中间库及其备份中。移动后各自成为密钥变量，发送的内容不变。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MoveDialog</name>
    <message>
        <source>Send the secret to this address?</source>
        <translation>把密钥发往该地址？</translation>
    </message>
    <message>
        <source>Which system is it?</source>
        <translation>这是哪个系统？</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>它是</translation>
    </message>
    <message>
        <source>the same system</source>
        <translation>同一个系统</translation>
    </message>
    <message>
        <source>a new system</source>
        <translation>新系统</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>The system has the same rows, so runs continue where they stopped.</source>
        <translation>其中的行没有变，运行将从原来的位置继续。</translation>
    </message>
    <message>
        <source>The records, runs and target IDs of these strategies are removed from the hub and saved in a backup. Nothing is removed from a target.</source>
        <translation>这些方案的记录、运行和目标 ID 将移出中间库，并保留在一份备份中。不会删除目标中的任何内容。</translation>
    </message>
    <message>
        <source>The IDs from the old system are cleared, and the rollout starts again.</source>
        <translation>旧系统返回的 ID 将被清除，上线流程重新开始。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NameDialog</name>
    <message>
        <source>New dictionary</source>
        <translation>新建字典</translation>
    </message>
    <message>
        <source>Rename the dictionary</source>
        <translation>重命名字典</translation>
    </message>
    <message>
        <source>A mapped field uses it by this name, as in {{type|dict:customer_type}}.</source>
        <translation>映射字段通过此名称引用字典，如 {{type|dict:customer_type}}。</translation>
    </message>
    <message>
        <source>Fields that use it are updated, and its versions are kept.</source>
        <translation>引用它的字段会同步更新，历史版本保留。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NarrowingBar</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>From: 2027-01-05 08:00</source>
        <translation>从：2027-01-05 08:00</translation>
    </message>
    <message>
        <source>To: now</source>
        <translation>至：现在</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NewDictionaryDialog</name>
    <message>
        <source>New dictionary</source>
        <translation>新建字典</translation>
    </message>
    <message>
        <source>A row whose value has no entry is held, and the value goes to the inbox on the Dictionaries page.</source>
        <translation>值没有对应条目的行会被挂起，该值会列入“映射字典”页的“待映射”。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; becomes</source>
        <translation>“%1”映射为</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NewStrategyDialog</name>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Pulled from a connection</source>
        <translation>从连接拉取</translation>
    </message>
    <message>
        <source>Taken from another strategy</source>
        <translation>取自其他方案</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Decrypt phones, addresses and accounts into the hub</source>
        <translation>将电话、地址和账号解密后存入中间库</translation>
    </message>
    <message>
        <source>One pull then serves both strategies. The new one has its own mapping, filter and target.</source>
        <translation>拉取一次即可供两个方案使用。新方案有独立的映射、行过滤和目标。</translation>
    </message>
    <message>
        <source>A custom API</source>
        <translation>自定义 API</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>打开编辑器</translation>
    </message>
    <message>
        <source>Fetch the detail of each row (one call per row)</source>
        <translation>拉取每一行的详情（每行一次调用）</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>where a strategy gets them</comment>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>A preset reads one list of a system. For any other API, and for a table, use the editor.</source>
        <translation>一个预设读取系统中的一个列表。其他 API 和数据表请使用编辑器。</translation>
    </message>
    <message>
        <source>A table or a view</source>
        <translation>数据表或视图</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NoteDialog</name>
    <message>
        <source>Accept the difference</source>
        <translation>接受差异</translation>
    </message>
    <message>
        <source>The difference is not counted in this or later comparisons until either value changes.</source>
        <translation>本次及以后的比对都不再计入此差异，直到任一侧的值发生变化。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reason for accepting</source>
        <translation>接受理由</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::OutboxView</name>
    <message>
        <source>Search code, name or ID</source>
        <translation>搜索编码、名称或 ID</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Show the rows of every batch</source>
        <translation>显示所有批次的行</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Retry refused or skipped rows, and rows in doubt that did not arrive</source>
        <translation>重新推送被拒绝、已跳过以及结果未知但实际未送达的行</translation>
    </message>
    <message>
        <source>Mark as sent…</source>
        <translation>标记为已推送…</translation>
    </message>
    <message>
        <source>Confirm that rows in doubt arrived in the target</source>
        <translation>确认结果未知的行已送达目标</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip rows until they change</source>
        <translation>跳过这些行，有变更后再推送</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>重新推送</translation>
    </message>
    <message>
        <source>Send accepted rows again</source>
        <translation>重新推送已被接收的行</translation>
    </message>
    <message>
        <source>Recreate…</source>
        <translation>重新创建…</translation>
    </message>
    <message>
        <source>Mark rows as missing from the target, so that they are created again</source>
        <translation>声明目标已没有这些行，以便重新创建</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>For the selection:</source>
        <translation>对所选行：</translation>
    </message>
    <message>
        <source>Check the target first. A row that already exists there may be duplicated.</source>
        <translation>请先到目标中核实。目标中已有的行可能被重复创建。</translation>
    </message>
    <message>
        <source>Send as new</source>
        <translation>按新增推送</translation>
    </message>
    <message>
        <source>Rows that the target has accepted are sent again with the next delivery.</source>
        <translation>其中目标已接收的行将随下次推送再次发出。</translation>
    </message>
    <message>
        <source>Open the inbox</source>
        <translation>打开待映射</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>They are enabled now</source>
        <translation>确认已启用</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>查看这些项</translation>
    </message>
    <message>
        <source>Open the record that it needs</source>
        <translation>打开所需记录</translation>
    </message>
    <message>
        <source>Open the mapping</source>
        <translation>打开映射</translation>
    </message>
    <message>
        <source>Create in the target again…</source>
        <translation>在目标中重新创建…</translation>
    </message>
    <message>
        <source>Select rows to decide about them.</source>
        <translation>请先选择要处理的行。</translation>
    </message>
    <message>
        <source>They stay unsent until they change or are retried.</source>
        <translation>这些行在变更或重试之前不会推送。</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>反审核…</translation>
    </message>
    <message>
        <source>Allow changes that wait to reopen their audited records in Kingdee</source>
        <translation>允许待确认的变更在金蝶中反审核其记录</translation>
    </message>
    <message>
        <source>Reopen in Kingdee…</source>
        <translation>在金蝶中反审核…</translation>
    </message>
    <message>
        <source>Compare and adopt…</source>
        <translation>对账并认领…</translation>
    </message>
    <message>
        <source>The next delivery unaudits each record and saves its change.</source>
        <translation>下次推送会反审核这些记录，并保存变更。</translation>
    </message>
    <message>
        <source>Unaudit</source>
        <translation>反审核</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::OverviewPage</name>
    <message>
        <source>Records in the hub</source>
        <translation>中间库记录数</translation>
    </message>
    <message>
        <source>Rows pulled</source>
        <translation>拉取行数</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>推送行数</translation>
    </message>
    <message>
        <source>Rows failed</source>
        <translation>失败行数</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>体验演示</translation>
    </message>
    <message>
        <source>Welcome to Tidemark</source>
        <translation>欢迎使用 Tidemark</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>No strategies yet. Add one on the Strategies page.</source>
        <translation>暂无方案。请到“方案”页添加。</translation>
    </message>
    <message>
        <source>Action required</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>全部方案</translation>
    </message>
    <message>
        <source>Last 3 minutes</source>
        <translation>最近 3 分钟</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近 1 天</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>最近 1 周</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>最近 1 个月</translation>
    </message>
    <message>
        <source>Pull master data from an ERP or any paged REST API, and verify that no rows are lost. The demo needs no account.</source>
        <translation>从 ERP 或任何分页的 REST API 拉取主数据，并核实没有遗漏任何一行。演示无需账号。</translation>
    </message>
    <message>
        <source>Set up step by step</source>
        <translation>配置向导</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::OverviewStrip</name>
    <message>
        <source>Overview of the differences</source>
        <translation>差异概览</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PairList</name>
    <message>
        <source>Not sent</source>
        <translation>不推送</translation>
    </message>
    <message>
        <source>A constant for %1</source>
        <translation>%1 的固定值</translation>
    </message>
    <message>
        <source>Or a constant</source>
        <translation>或填固定值</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PairsDialog</name>
    <message>
        <source>The target&apos;s fields</source>
        <translation>目标字段</translation>
    </message>
    <message>
        <source>Check each suggested pair. Fields that are mapped already stay as they are.</source>
        <translation>请逐一核对建议的配对。已映射的字段保持不变。</translation>
    </message>
    <message>
        <source>Add the fields</source>
        <translation>添加这些字段</translation>
    </message>
    <message>
        <source>Paste the JSON of one row as the target takes it, or its curl command.</source>
        <translation>请粘贴目标所需格式的单行数据 JSON，或对应的 curl 命令。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ParameterRow</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value, or {{ for a variable</source>
        <translation>值，或输入 {{ 引用变量</translation>
    </message>
    <message>
        <source>A later line replaces this one, so it is not sent.</source>
        <translation>此项被后面的同名项覆盖，不会发送。</translation>
    </message>
    <message>
        <source>It is not sent until it has a name.</source>
        <translation>填写名称后才会发送。</translation>
    </message>
    <message>
        <source>This is not a valid %1 value, so it is sent as text.</source>
        <translation>此值不是“%1”类型，将按文本发送。</translation>
    </message>
    <message>
        <source>name or filter.from</source>
        <translation>name 或 filter.from</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PassRow</name>
    <message>
        <source>Each row has its own enabled state</source>
        <translation>启用状态以各行数据为准</translation>
    </message>
    <message>
        <source>Returns enabled rows</source>
        <translation>返回启用的行</translation>
    </message>
    <message>
        <source>Returns disabled rows</source>
        <translation>返回禁用的行</translation>
    </message>
    <message>
        <source>Add a parameter to this pass</source>
        <translation>为此轮次添加参数</translation>
    </message>
    <message>
        <source>Rows returned by this pass</source>
        <translation>此轮次返回的内容</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PlanDialog</name>
    <message>
        <source>Change brake plan</source>
        <translation>待批准的变更清单</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>示例行</translation>
    </message>
    <message>
        <source>Go to the version before this edit</source>
        <translation>转到这次修改之前的版本</translation>
    </message>
    <message>
        <source>Approving creates a second time each row that the target already has.</source>
        <translation>如果批准，目标中已有的行将被重复创建。</translation>
    </message>
    <message>
        <source>Compare and adopt…</source>
        <translation>对账并认领…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PresetFields</name>
    <message>
        <source>Read since</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Rows that were last modified before this date are not read.</source>
        <translation>不读取最后修改时间早于此日期的行。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PreviewRows</name>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ProbePane</name>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Click a field, or press Return on it, to use it in the strategy.</source>
        <translation>点击字段或在字段上按 Enter，即可用于方案。</translation>
    </message>
    <message>
        <source>Read one or two pages (%1)</source>
        <translation>试读一两页（%1）</translation>
    </message>
    <message>
        <source>Test how the API behaves</source>
        <translation>探明 API 的实际行为</translation>
    </message>
    <message>
        <source>Waiting for the source</source>
        <translation>正在等待源系统响应</translation>
    </message>
    <message>
        <source>Test again to read with these settings.</source>
        <translation>请重新测试，按当前设置读取。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Test shows each request here as it was sent, without its secrets.</source>
        <translation>测试后，这里会显示实际发出的每个请求（不含密钥）。</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Test the draft; nothing is stored.</source>
        <translation>测试当前草稿，不保存任何数据。</translation>
    </message>
    <message>
        <source>Edited since the last Test.</source>
        <translation>上次测试后有修改。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Probing…</source>
        <translation>正在探测…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Test shows the first rows here.</source>
        <translation>测试后，这里会显示前几行。</translation>
    </message>
    <message>
        <source>No rows were read.</source>
        <translation>未读取到任何行。</translation>
    </message>
    <message>
        <source>Test shows the response here. It needs only a path or a table, and suggests the other settings.</source>
        <translation>测试后，这里会显示响应。只需填写路径或表名，其余设置会自动给出建议。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1 项</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ProposalBar</name>
    <message>
        <source>Use these</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Found in the response</source>
        <translation>从响应中识别到</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::QeasyDialog</name>
    <message>
        <source>Import report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import from Qeasy</source>
        <translation>从轻易云导入</translation>
    </message>
    <message>
        <source>Qeasy definition</source>
        <translation>轻易云定义</translation>
    </message>
    <message>
        <source>Paste a definition here</source>
        <translation>在此粘贴定义</translation>
    </message>
    <message>
        <source>Match automatically</source>
        <translation>自动匹配</translation>
    </message>
    <message>
        <source>The conversion result for each key and field is shown here.</source>
        <translation>这里会显示每个配置项和字段的转换结果。</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>An action, a source with its target, or a list of them. Nothing is stored until you import.</source>
        <translation>可以是一个动作、一组源和目标，或它们的列表。导入前不会保存任何内容。</translation>
    </message>
    <message>
        <source>Open a Qeasy definition</source>
        <translation>打开轻易云定义</translation>
    </message>
    <message>
        <source>JSON (*.json *.txt);;All files (*)</source>
        <translation>JSON (*.json *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>From the definition</source>
        <translation>沿用定义中的名称</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>New strategies: %1. Updated: %2.</source>
        <translation>新建 %1 个方案，更新 %2 个。</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::Rail</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>映射字典</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Workspace menu</source>
        <translation>工作区菜单</translation>
    </message>
    <message>
        <source>Alerts (%1)</source>
        <translation>告警（%1）</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>搜索（%1）</translation>
    </message>
    <message>
        <source>Find a record, a strategy, a page or an action</source>
        <translation>查找记录、方案、页面或操作</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecipeDialog</name>
    <message>
        <source>Recipes</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The text to sign is shown here once the recipe can be read.</source>
        <translation>配方无误后，这里会显示待签名文本。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A recipe is stored and exported as plain text. In an example, use the vendor&apos;s sample secret or a made-up one, never your own.</source>
        <translation>配方以明文保存和导出。示例中请使用厂商的示例密钥或虚构的密钥，切勿使用自己的密钥。</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>另存为文件…</translation>
    </message>
    <message>
        <source>A new recipe</source>
        <translation>新配方</translation>
    </message>
    <message>
        <source>Not saved. Fix the problems first.</source>
        <translation>未保存。请先修正问题。</translation>
    </message>
    <message>
        <source>Replace the recipe &quot;%1&quot;?</source>
        <translation>替换配方“%1”？</translation>
    </message>
    <message>
        <source>Its connections will use this one. To keep both, change &quot;name&quot;.</source>
        <translation>它的连接将改用此配方。要同时保留两者，请修改“name”。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Saved. Choose &quot;%1&quot; as the system of a connection.</source>
        <translation>已保存。添加连接时，请在系统中选择“%1”。</translation>
    </message>
    <message>
        <source>Remove the recipe &quot;%1&quot;?</source>
        <translation>删除配方“%1”？</translation>
    </message>
    <message>
        <source>A built-in recipe of that name takes its place, if there is one.</source>
        <translation>如果有同名的内置配方，将改用内置配方。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Discard the changes to this recipe?</source>
        <translation>放弃对此配方的修改？</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>这些修改尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The recipe as JSON</source>
        <translation>配方的 JSON</translation>
    </message>
    <message>
        <source>The text to sign</source>
        <translation>待签名文本</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ReconcilePage</name>
    <message>
        <source>No comparison yet</source>
        <translation>暂无比对</translation>
    </message>
    <message>
        <source>Compare the hub with the live source, the target or a file, and see why they differ. Comparing changes nothing.</source>
        <translation>将中间库与源系统实时数据、目标或文件比对，查明差异原因。比对不会改动任何数据。</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>The source and the target</source>
        <translation>源系统和目标</translation>
    </message>
    <message>
        <source>The live source</source>
        <translation>源系统实时数据</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>The hub matches %1: %2.</source>
        <translation>中间库与%1一致：%2。</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Repair: %1.</source>
        <translation>修复：%1。</translation>
    </message>
    <message>
        <source>Delivery: %1.</source>
        <translation>推送：%1。</translation>
    </message>
    <message>
        <source>Export the rows shown</source>
        <translation>导出显示的行</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Compare now</source>
        <translation>立即比对</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>开始比对</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>预览…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecordActions</name>
    <message>
        <source>Pull again</source>
        <translation>重新拉取</translation>
    </message>
    <message>
        <source>Read this one record from the source again</source>
        <translation>从源系统重新读取这一条记录</translation>
    </message>
    <message>
        <source>Compare live</source>
        <translation>实时比对</translation>
    </message>
    <message>
        <source>Compare this one record with the source and the target as they are now</source>
        <translation>将这一条记录与源系统和目标的实时数据比对</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>立即推送</translation>
    </message>
    <message>
        <source>Send this one record to the target</source>
        <translation>向目标推送这一条记录</translation>
    </message>
    <message>
        <source>Show story</source>
        <translation>查看履历</translation>
    </message>
    <message>
        <source>Show this record&apos;s versions, and what was sent and answered</source>
        <translation>查看此记录的各个版本、推送内容及响应</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot;</source>
        <translation>“%2”中的 %1</translation>
    </message>
    <message>
        <source>Pulling %1…</source>
        <translation>正在拉取 %1…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Sending %1…</source>
        <translation>正在推送 %1…</translation>
    </message>
    <message>
        <source>See the request</source>
        <translation>查看请求</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecordDetail</name>
    <message>
        <source>%1   (was %2)</source>
        <translation>%1   （原为 %2）</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>已映射</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>履历</translation>
    </message>
    <message>
        <source>As received</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>Show run</source>
        <translation>查看运行</translation>
    </message>
    <message>
        <source>Choose a record to see its fields and earlier versions.</source>
        <translation>选择一条记录，查看其字段和历史版本。</translation>
    </message>
    <message>
        <source>%1, batch %2</source>
        <translation>%1，批次 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln version(s)</source>
        <translation>
            <numerusform>%Ln 个版本</numerusform>
        </translation>
    </message>
    <message>
        <source>modified at the source %1</source>
        <translation>源系统修改于 %1</translation>
    </message>
    <message>
        <source>(detail)</source>
        <translation>（详情）</translation>
    </message>
    <message>
        <source>(decrypted)</source>
        <translation>（已解密）</translation>
    </message>
    <message>
        <source>Choose a line to see more</source>
        <translation>选择一项查看更多</translation>
    </message>
    <message>
        <source>The last comparison found it different.</source>
        <translation>上次比对发现此记录有差异。</translation>
    </message>
    <message>
        <source>Open the record that it needs</source>
        <translation>打开所需记录</translation>
    </message>
    <message>
        <source>Show the request and the response</source>
        <translation>查看请求和响应</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecordGrid</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation>暂无记录</translation>
    </message>
    <message>
        <source>Run a strategy&apos;s full init to load its records.</source>
        <translation>方案完成全量初始化后即有记录。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This strategy has no records yet. Run a full init to load them.</source>
        <translation>此方案暂无记录，请先全量初始化。</translation>
    </message>
    <message>
        <source>No record matches the filter.</source>
        <translation>没有符合筛选条件的记录。</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>在“%1”中找到</translation>
    </message>
    <message>
        <source>Export the records shown</source>
        <translation>导出显示的记录</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Cancelled. Change the filter to list records again.</source>
        <translation>已取消。修改筛选条件可重新列出记录。</translation>
    </message>
    <message>
        <source>This strategy maps no fields, so its rows stay as the source has them.</source>
        <translation>此方案未映射任何字段，数据保持源系统的原样。</translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation>添加映射</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>筛选…</translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation>升序</translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation>降序</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>取消冻结</translation>
    </message>
    <message>
        <source>Freeze up to this column</source>
        <translation>冻结至此列</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>隐藏此列</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Show only this value</source>
        <translation>只显示此值</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在筛选…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Whole records as JSON Lines (*.jsonl)</source>
        <translation>完整记录，JSON Lines (*.jsonl)</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RepairDialog</name>
    <message>
        <source>Adopt the target&apos;s rows</source>
        <translation>认领目标中的行</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Nothing is sent now. Linked rows that differ are updated by the next delivery.</source>
        <translation>现在不会推送任何内容。关联后如有差异，下次推送时会更新。</translation>
    </message>
    <message>
        <source>A repair writes nothing to the source and deletes nothing downstream. It compares again afterwards.</source>
        <translation>不写入源系统，也不删除下游数据，完成后会重新比对。</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>Add the mapping</source>
        <translation>添加映射</translation>
    </message>
    <message>
        <source>A value that is left empty stays in the inbox.</source>
        <translation>留空的值仍保留在待映射中。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; becomes</source>
        <translation>%1：“%2”映射为</translation>
    </message>
    <message>
        <source>Mapped in a repair</source>
        <translation>修复时添加的映射</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ReplyRuleRow</name>
    <message>
        <source>HTTP status</source>
        <translation>HTTP 状态码</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Field value</source>
        <translation>字段值</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>没有数据</translation>
    </message>
    <message>
        <source>Too many calls</source>
        <translation>调用过于频繁</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>需重新登录</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Words in it</source>
        <translation>包含文字</translation>
    </message>
    <message>
        <source>Quota spent</source>
        <translation>额度用完</translation>
    </message>
    <message>
        <source>Wrong signature</source>
        <translation>签名错误</translation>
    </message>
    <message>
        <source>Passing fault</source>
        <translation>临时故障</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ReplyTree</name>
    <message>
        <source>Reply</source>
        <translation>响应</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s)</source>
        <translation>
            <numerusform>%Ln 个字段</numerusform>
        </translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RequestDialog</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Secrets are shown as ***.</source>
        <translation>密钥显示为 ***。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RequestView</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>%1, %2 ms. %3</source>
        <translation>%1，耗时 %2 ms。%3</translation>
    </message>
    <message>
        <source>Copied. Put the real value in the place of each ***.</source>
        <translation>已复制。请将各处 *** 替换为实际的值。</translation>
    </message>
    <message>
        <source>Copy as curl</source>
        <translation>复制为 curl</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RolloutDialog</name>
    <message>
        <source>Rollout</source>
        <translation>上线</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Start the trial…</source>
        <translation>开始试运行…</translation>
    </message>
    <message>
        <source>Go live…</source>
        <translation>正式上线…</translation>
    </message>
    <message>
        <source>Days of the trial</source>
        <translation>试运行每日情况</translation>
    </message>
    <message>
        <source>Each day of scheduled pulls is listed here.</source>
        <translation>这里按天列出调度拉取的情况。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Rollout of &quot;%1&quot;</source>
        <translation>“%1”上线</translation>
    </message>
    <message>
        <source>Steps are ticked automatically from the results. The checklist does not block any action.</source>
        <translation>各步骤依据依据自动勾选。此清单不会阻止任何操作。</translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation>%1. %2（%3）</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>取消跳过</translation>
    </message>
    <message>
        <source>Skip…</source>
        <translation>跳过…</translation>
    </message>
    <message>
        <source>Start the trial?</source>
        <translation>开始试运行？</translation>
    </message>
    <message>
        <source>The current schedules are saved and replaced by hourly daytime pulls and a nightly comparison, which are turned on. Nothing is delivered.</source>
        <translation>原有调度将暂存，改为白天每小时拉取、每晚比对，并启用调度。期间不推送任何数据。</translation>
    </message>
    <message>
        <source>Start the trial</source>
        <translation>开始试运行</translation>
    </message>
    <message>
        <source>Go live?</source>
        <translation>正式上线？</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>正式上线</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>跳过此步骤</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RowDetail</name>
    <message>
        <source>Fields side by side</source>
        <translation>字段对照</translation>
    </message>
    <message>
        <source>Choose a row</source>
        <translation>请选择一行</translation>
    </message>
    <message>
        <source>F8 goes to the next difference, and Shift+F8 to the previous one.</source>
        <translation>按 F8 跳到下一处差异，按 Shift+F8 跳到上一处。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>They are the same row</source>
        <translation>是同一行</translation>
    </message>
    <message>
        <source>They are not the same row</source>
        <translation>不是同一行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RulesDialog</name>
    <message>
        <source>Comparison rules</source>
        <translation>比对规则</translation>
    </message>
    <message>
        <source>The rules are saved with the strategy. Rows are matched by ID if it is known, and otherwise by key. The key is the code unless you select a field. With a tolerance, even 0, values are compared as decimals.</source>
        <translation>规则随方案保存。已知 ID 的行按 ID 配对，其余按键配对；未勾选键时以编码为键。设置容差后（即使为 0），按十进制数值比对。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>去首尾空格</translation>
    </message>
    <message>
        <source>Ignore case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>Ignore width</source>
        <translation>忽略全半角</translation>
    </message>
    <message>
        <source>As a date</source>
        <translation>按日期</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>按名称匹配</translation>
    </message>
    <message>
        <source>Target ID column</source>
        <translation>目标 ID 所在列</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>文件中无此列</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The other side&apos;s value goes through this dictionary before it is compared</source>
        <translation>对方的值先经此字典转换，再参与比对</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RunDetail</name>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>No slice was read to the end, or the evidence has been pruned.</source>
        <translation>没有读完的分片，或其依据已过保留期限。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>搁置</translation>
    </message>
    <message>
        <source>No row was set aside.</source>
        <translation>没有被搁置的行。</translation>
    </message>
    <message>
        <source>Batch %1: %2 of &quot;%3&quot;</source>
        <translation>批次 %1：“%3”的%2</translation>
    </message>
    <message>
        <source>resumes batch %1</source>
        <translation>接续批次 %1</translation>
    </message>
    <message>
        <source>Requests (%1)</source>
        <translation>请求（%1）</translation>
    </message>
    <message>
        <source>Set aside (%1)</source>
        <translation>搁置（%1）</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Search addresses, headers and bodies</source>
        <translation>搜索地址、头部和正文</translation>
    </message>
    <message>
        <source>No request matches, or the request log has been pruned.</source>
        <translation>没有匹配的请求，或请求日志已被清理。</translation>
    </message>
    <message>
        <source>Inspect…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RunProgress</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RunsPage</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>No run matches the filter.</source>
        <translation>没有符合筛选条件的运行。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Show the newest runs</source>
        <translation>显示最新的运行</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>暂无运行</translation>
    </message>
    <message>
        <source>Each read and each delivery is listed here with its evidence.</source>
        <translation>每次读取和推送都会连同依据列在这里。</translation>
    </message>
    <message>
        <source>Up to batch %1</source>
        <translation>截至批次 %1</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>全部方案</translation>
    </message>
    <message>
        <source>Show older runs</source>
        <translation>显示更早的运行</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Action required</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Search messages and requests</source>
        <translation>搜索消息和请求</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SampleDialog</name>
    <message>
        <source>A random sample</source>
        <translation>随机抽样</translation>
    </message>
    <message>
        <source>Picks from the filtered rows, for a manual check.</source>
        <translation>从筛选结果中抽取，供人工核对。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SaveDialog</name>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note for the list of versions</source>
        <translation>备注，显示在版本列表中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save a version of %1</source>
        <translation>保存“%1”的新版本</translation>
    </message>
    <message>
        <source>Calculating the effect on records…</source>
        <translation>正在计算对记录的影响…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScanBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2 / %3</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScheduleCard</name>
    <message>
        <source>Build</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Common schedules</source>
        <translation>常用频率</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>回溯时长</translation>
    </message>
    <message>
        <source> hours</source>
        <translation> 小时</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比对对象</translation>
    </message>
    <message>
        <source>All readable sides</source>
        <translation>所有可读取的系统</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>源系统</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Cron 表达式</translation>
    </message>
    <message>
        <source>minute hour date month weekday</source>
        <translation>分 时 日 月 周</translation>
    </message>
    <message>
        <source>%1, same as the connection</source>
        <translation>%1，与连接一致</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScheduleList</name>
    <message>
        <source>Add schedule</source>
        <translation>添加调度</translation>
    </message>
    <message>
        <source>Custom expression</source>
        <translation>自定义表达式</translation>
    </message>
    <message>
        <source>Schedules run only when the strategy&apos;s switch is on.</source>
        <translation>打开方案的调度开关后才会运行。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SchedulePage</name>
    <message>
        <source>Strategies in run order</source>
        <translation>按运行顺序排列的方案</translation>
    </message>
    <message>
        <source>Skipped runs</source>
        <translation>跳过的调度</translation>
    </message>
    <message>
        <source>No scheduled run has been skipped.</source>
        <translation>没有被跳过的调度。</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>运行顺序</translation>
    </message>
    <message>
        <source>Pull each, or run a full init if needed</source>
        <translation>逐个拉取，需要时全量初始化</translation>
    </message>
    <message>
        <source>Pull and deliver each</source>
        <translation>逐个拉取并推送</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>Nothing to schedule yet</source>
        <translation>暂无可调度的方案</translation>
    </message>
    <message>
        <source>Each strategy can have its own schedules for pulls, deliveries and checks.</source>
        <translation>每个方案都可按各自的调度拉取、推送和自检。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Edit its schedules</source>
        <translation>编辑调度</translation>
    </message>
    <message>
        <source>Show its runs</source>
        <translation>查看运行</translation>
    </message>
    <message>
        <source>Run all in order</source>
        <translation>按顺序全部运行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScheduleStep</name>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>None: run only by hand</source>
        <translation>不调度，仅手动运行</translation>
    </message>
    <message>
        <source>These stay in the hub and are not delivered: %1.</source>
        <translation>以下方案的数据只保留在中间库，不推送：%1。</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>Schedules run while this console or &quot;tidemark daemon&quot; is running.</source>
        <translation>本控制台或“tidemark daemon”运行期间，调度才会执行。</translation>
    </message>
    <message>
        <source>Delivering &quot;%1&quot;…</source>
        <translation>正在推送“%1”…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>【%1】%2</translation>
    </message>
    <message>
        <source>The Deliveries page shows why, and what to do.</source>
        <translation>原因和处理办法见“推送”页。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Compare and adopt…</source>
        <translation>对账并认领…</translation>
    </message>
    <message>
        <source>The schedules are not on yet, so nothing will be pulled or delivered by itself.</source>
        <translation>调度尚未启用，因此不会自动拉取或推送。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScheduleSwitch</name>
    <message>
        <source>Schedules on</source>
        <translation>启用调度</translation>
    </message>
    <message>
        <source>Run this strategy&apos;s schedules and monitor it for alerts</source>
        <translation>运行此方案的调度，并监控告警</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SecretsDialog</name>
    <message>
        <source>Missing secrets</source>
        <translation>补填密钥</translation>
    </message>
    <message>
        <source>Secrets are stored in the system keychain. If you leave one empty, you can enter it later or set the environment variable shown.</source>
        <translation>密钥会存入系统密钥环。留空的可以稍后再填，也可以通过所示的环境变量提供。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SelectionActions</name>
    <message>
        <source>Pull each, or run a full init if needed</source>
        <translation>逐个拉取，需要时全量初始化</translation>
    </message>
    <message>
        <source>Pull and deliver each</source>
        <translation>逐个拉取并推送</translation>
    </message>
    <message>
        <source>Turn their schedules on</source>
        <translation>开启调度</translation>
    </message>
    <message>
        <source>Turn their schedules off</source>
        <translation>关闭调度</translation>
    </message>
    <message>
        <source>Put into a group…</source>
        <translation>移入分组…</translation>
    </message>
    <message>
        <source>Take out of their groups</source>
        <translation>移出分组</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 个</translation>
    </message>
    <message>
        <source>Put into a group</source>
        <translation>移入分组</translation>
    </message>
    <message>
        <source>A group only narrows the list. It does not change how a strategy runs.</source>
        <translation>分组仅用于筛选列表，不影响方案的运行。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SendPane</name>
    <message>
        <source>To change a row</source>
        <translation>更新方式</translation>
    </message>
    <message>
        <source>The target&apos;s response is shown here. Click its ID and its success field to use them.</source>
        <translation>这里会显示目标的响应。点击其中的 ID 和成功标志字段即可采用。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Code or name</source>
        <translation>编码或名称</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>No record to send</source>
        <translation>没有可推送的记录</translation>
    </message>
    <message>
        <source>Choose as the API&apos;s manual says</source>
        <translation>请按 API 文档选择</translation>
    </message>
    <message>
        <source>The strategy is saved, and this one row is really written to the target.</source>
        <translation>将保存方案，并把这一行实际推送到目标。</translation>
    </message>
    <message>
        <source>This strategy has no records to send yet. Run a full init first.</source>
        <translation>此方案还没有可推送的记录，请先执行全量初始化。</translation>
    </message>
    <message>
        <source>Save and send it</source>
        <translation>保存并推送</translation>
    </message>
    <message>
        <source>Send this row</source>
        <translation>推送此行</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Sending %1…</source>
        <translation>正在推送 %1…</translation>
    </message>
    <message>
        <source>Mapped row</source>
        <translation>映射后的行</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Compare and adopt…</source>
        <translation>对账并认领…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ServiceDialog</name>
    <message>
        <source>Windows service</source>
        <translation>Windows 服务</translation>
    </message>
    <message>
        <source>The service runs the schedules of all your workspaces from the moment Windows starts, even if nobody signs in. It runs as you, so it uses the secrets that you have saved. An administrator must agree to install or remove it.</source>
        <translation>Windows 一启动，服务就会运行你所有工作区的调度，即使没有人登录。它以你的账户运行，直接使用你已保存的密钥。安装和删除服务需要管理员授权。</translation>
    </message>
    <message>
        <source>Install and start</source>
        <translation>安装并启动</translation>
    </message>
    <message>
        <source>Windows password</source>
        <translation>Windows 密码</translation>
    </message>
    <message>
        <source>Metrics port</source>
        <translation>监控指标端口</translation>
    </message>
    <message>
        <source>Optional, for Prometheus</source>
        <translation>可选，供 Prometheus 使用</translation>
    </message>
    <message>
        <source>Waiting for Windows…</source>
        <translation>正在等待 Windows…</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>重新安装</translation>
    </message>
    <message>
        <source>Of %1, and not a PIN. Windows keeps it. Whenever you change it, install the service again.</source>
        <translation>账户 %1 的密码，不是 PIN。密码由 Windows 保管；修改密码后，请重新安装服务。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Remove the service</source>
        <translation>删除服务</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SetAsideDialog</name>
    <message>
        <source>Rows set aside</source>
        <translation>搁置的行</translation>
    </message>
    <message>
        <source>These rows are not in the hub. Correct them at the source, and the next pull or validation will read them. Dismissed rows are ignored until they change.</source>
        <translation>中间库缺少这些行。在源系统中改正后，它们会随下一次增量拉取或全量校验到达。忽略的行今后不再提示，除非它们发生变化。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SettleDialog</name>
    <message>
        <source>Left over from Qeasy</source>
        <translation>从轻易云导入的遗留项</translation>
    </message>
    <message>
        <source>These were not converted, so the rows may differ from Qeasy&apos;s. Make up for each one in the editor, or decide to do without it. Then select it and settle it.</source>
        <translation>以下内容未能转换，数据可能与轻易云写入的不同。请逐项在编辑器中补上，或确认不再需要，然后选中并标记为已处理。</translation>
    </message>
    <message>
        <source>Settle the selected one</source>
        <translation>将所选项标记为已处理</translation>
    </message>
    <message>
        <source>Fix it in the editor</source>
        <translation>在编辑器中修正</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SheetFields</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>xlsx, CSV or TSV</source>
        <translation>xlsx、CSV 或 TSV</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>字符编码</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The file is marked as %1, and is read that way.</source>
        <translation>文件带有 %1 标记，已按该编码读取。</translation>
    </message>
    <message>
        <source>Sheets (*.xlsx *.xls *.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.xlsx *.xls *.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV, in which Excel damages codes (*.csv)</source>
        <translation>CSV，用 Excel 打开会损坏编码 (*.csv)</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StorageDialog</name>
    <message>
        <source>Storage and retention</source>
        <translation>存储与保留期限</translation>
    </message>
    <message>
        <source>History older than its retention period is pruned once a day. Records, undelivered rows and chart data are always kept.</source>
        <translation>过期的历史数据每天清理一次。记录本身、尚未推送完成的行以及图表数据始终保留。</translation>
    </message>
    <message>
        <source>Save and prune</source>
        <translation>保存并清理</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 天</translation>
    </message>
    <message>
        <source>Forever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>Also shrink the file; all runs wait until this finishes</source>
        <translation>同时压缩文件；期间所有运行都会等待</translation>
    </message>
    <message>
        <source>Pruning…</source>
        <translation>正在清理…</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>已保存。%1</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StrategiesPage</name>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>No strategies yet</source>
        <translation>暂无方案</translation>
    </message>
    <message>
        <source>A strategy pulls one list, such as customers or materials, from a connection into the hub.</source>
        <translation>一个方案负责将一类列表（如客户或物料）从连接拉取到中间库。</translation>
    </message>
    <message>
        <source>Import from Qeasy…</source>
        <translation>从轻易云导入…</translation>
    </message>
    <message>
        <source>A strategy reads from a connection, and there is none yet.</source>
        <translation>方案需要通过连接读取数据，目前还没有连接。</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>添加连接</translation>
    </message>
    <message>
        <source>Search strategies</source>
        <translation>搜索方案</translation>
    </message>
    <message>
        <source>No strategy matches.</source>
        <translation>没有匹配的方案。</translation>
    </message>
    <message>
        <source>Set up step by step</source>
        <translation>配置向导</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>全部分组</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StrategyEditor</name>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Save and run a full init</source>
        <translation>保存并全量初始化</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>The strategy now reads different rows from those that its watermark covers, so older rows would not be read.</source>
        <translation>读取范围已变，与当前水位不再对应，较早的行将读不到。</translation>
    </message>
    <message>
        <source>The strategy is saved, but has not read any rows yet.</source>
        <translation>方案已保存，尚未读取数据。</translation>
    </message>
    <message>
        <source>Not saved: fix the problems marked in red first.</source>
        <translation>未保存：请先修正标红的问题。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Approve for the next delivery</source>
        <translation>批准，随下次推送发出</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>where a strategy gets them</comment>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Save the changes to this strategy?</source>
        <translation>保存对此方案的修改？</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StrategyPanel</name>
    <message>
        <source>A custom API</source>
        <translation>自定义 API</translation>
    </message>
    <message>
        <source>The preset %1</source>
        <translation>预设 %1</translation>
    </message>
    <message>
        <source>%1 on &quot;%2&quot;</source>
        <translation>%1，来自“%2”</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot;</source>
        <translation>“%1”的记录</translation>
    </message>
    <message>
        <source>%1, to &quot;%2&quot;</source>
        <translation>%1，推送至“%2”</translation>
    </message>
    <message>
        <source>Watermark history</source>
        <translation>水位历史</translation>
    </message>
    <message>
        <source>Watermark changes are listed here.</source>
        <translation>这里会列出水位的每次变动。</translation>
    </message>
    <message>
        <source>Read every row and set the watermark</source>
        <translation>读取全部行并设置水位</translation>
    </message>
    <message>
        <source>Read what changed since the watermark</source>
        <translation>读取水位之后的变更</translation>
    </message>
    <message>
        <source>Read a recent or chosen range again</source>
        <translation>重新读取最近或指定的时间范围</translation>
    </message>
    <message>
        <source>Read every row, report drift, and mark missing rows as deleted</source>
        <translation>读取所有行，报告偏差，并将缺失的行标记为已删除</translation>
    </message>
    <message>
        <source>Send pending rows to the target</source>
        <translation>推送目标尚未接收的行</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Set the watermark…</source>
        <translation>设置水位…</translation>
    </message>
    <message>
        <source>Show its runs</source>
        <translation>查看运行</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Rollout checklist…</source>
        <translation>上线检查清单…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 条已删除</translation>
    </message>
    <message>
        <source>%1 undated</source>
        <translation>%1 条无时间戳</translation>
    </message>
    <message>
        <source>%1 waiting for delivery</source>
        <translation>%1 行等待中</translation>
    </message>
    <message>
        <source>No rows waiting for delivery</source>
        <translation>没有等待中的行</translation>
    </message>
    <message>
        <source>It maps each record as soon as &quot;%1&quot; has pulled it.</source>
        <translation>“%1”拉取到记录后，本方案会立即映射。</translation>
    </message>
    <message>
        <source>Press Pull now to read from the watermark.</source>
        <translation>点击“立即拉取”，从水位处开始读取。</translation>
    </message>
    <message>
        <source>Press Full init to read every row. After that, a pull reads only what changed.</source>
        <translation>点击“全量初始化”读取全部行，之后的拉取只读取变更。</translation>
    </message>
    <message>
        <source>See the evidence</source>
        <translation>查看依据</translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation>确认…</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>Fix it in the editor</source>
        <translation>在编辑器中修正</translation>
    </message>
    <message>
        <source>Read the gap</source>
        <translation>补读缺口</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>See the alert</source>
        <translation>查看告警</translation>
    </message>
    <message>
        <source>See the order</source>
        <translation>查看顺序</translation>
    </message>
    <message>
        <source>Open its deliveries</source>
        <translation>查看推送</translation>
    </message>
    <message>
        <source>Open the connection</source>
        <translation>打开连接</translation>
    </message>
    <message>
        <source>The source is read again, and the records are marked only if exactly that many are still missing. Their history is kept.</source>
        <translation>将重新读取源系统，仅当缺失的记录仍恰好是这个数量时才会标记。记录的历史会保留。</translation>
    </message>
    <message>
        <source>Mark %1 deleted</source>
        <translation>将 %1 条标记为已删除</translation>
    </message>
    <message>
        <source>Remove the strategy &quot;%1&quot;?</source>
        <translation>删除方案“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Pull now</source>
        <translation>立即拉取</translation>
    </message>
    <message>
        <source>Compensate…</source>
        <translation>补漏…</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>全量校验</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖范围</translation>
    </message>
    <message>
        <source>See the rows…</source>
        <translation>查看这些行…</translation>
    </message>
    <message>
        <source>Clear its data…</source>
        <translation>清空数据…</translation>
    </message>
    <message>
        <source>Clear the data of &quot;%1&quot;?</source>
        <translation>清空“%1”的数据？</translation>
    </message>
    <message>
        <source>Clear the data</source>
        <translation>清空数据</translation>
    </message>
    <message>
        <source>The table %1</source>
        <translation>数据表 %1</translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation>处理…</translation>
    </message>
    <message>
        <source>Before the first delivery, compare its rows with what Qeasy wrote to the target, and adopt those.</source>
        <translation>首次推送前，请先与轻易云写入目标的数据对账，并认领这些行。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>对账…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::TablesStep</name>
    <message>
        <source>Tables</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>Each table is tested, and then read into the hub.</source>
        <translation>每张数据表都会先测试，再读入中间库。</translation>
    </message>
    <message>
        <source>Choose the tables to read. Each becomes a strategy.</source>
        <translation>请选择要读取的数据表，每张表生成一个方案。</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The pasted request is read. To read other lists too, enter the path of each on its own line.</source>
        <translation>将按粘贴的请求读取。如需读取其他列表，请填写其路径，每行一个。</translation>
    </message>
    <message>
        <source>Enter the path of each list on its own line. The other settings are taken from the responses.</source>
        <translation>请填写各列表的路径，每行一个。其余设置会从响应中识别。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>【%1】%2</translation>
    </message>
    <message>
        <source>Read them and continue</source>
        <translation>读取并继续</translation>
    </message>
    <message>
        <source>To correct the secret, go back. For an API that needs more settings, use New strategy on the Strategies page.</source>
        <translation>如需更正密钥，请返回上一步。如果接口需要更多设置，请在“方案”页使用“新建方案”。</translation>
    </message>
    <message>
        <source>Enter the name of each table or view on its own line. Its key and its time column are found from its definition.</source>
        <translation>每行输入一个数据表或视图的名称。键列和时间列会根据其定义自动找出。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::TargetPane</name>
    <message>
        <source>Send one row</source>
        <translation>推送一行</translation>
    </message>
    <message>
        <source>Read it back</source>
        <translation>回读</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::TargetStep</name>
    <message>
        <source>Table to deliver</source>
        <translation>要推送的数据表</translation>
    </message>
    <message>
        <source>Delivers to</source>
        <translation>推送至</translation>
    </message>
    <message>
        <source>A REST API, from a curl command</source>
        <translation>REST API（用 curl 命令配置）</translation>
    </message>
    <message>
        <source>No target: rows stay in the hub</source>
        <translation>不推送：数据只保留在中间库</translation>
    </message>
    <message>
        <source>Path for new rows</source>
        <translation>新增行的路径</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The JSON body of a request that creates one row</source>
        <translation>新增一行时的 JSON 请求体</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Paste the request that creates one row, from the API&apos;s manual, Postman or a browser. Its credentials go to the keychain, and its sample row is not sent.</source>
        <translation>请从 API 文档、Postman 或浏览器复制新增一行的请求并粘贴。其中的凭据会存入密钥环，示例数据不会推送。</translation>
    </message>
    <message>
        <source>Say where the rows go. Nothing is written in this step.</source>
        <translation>请指定数据推送到哪里。此步骤不会写入任何数据。</translation>
    </message>
    <message>
        <source>This system cannot be a target.</source>
        <translation>此系统不能用作目标。</translation>
    </message>
    <message>
        <source>Enter the path and a sample.</source>
        <translation>请填写路径和示例。</translation>
    </message>
    <message>
        <source>Enter the table&apos;s name.</source>
        <translation>请填写表名。</translation>
    </message>
    <message>
        <source>The connection did not pass its test.</source>
        <translation>连接未通过测试。</translation>
    </message>
    <message>
        <source>curl command</source>
        <translation>curl 命令</translation>
    </message>
    <message>
        <source>Its present target, &quot;%1&quot;</source>
        <translation>沿用现有目标“%1”</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>A custom API</source>
        <translation>自定义 API</translation>
    </message>
    <message>
        <source>A database table, Kingdee, a system with a recipe, or an API without a curl command</source>
        <translation>数据库表、金蝶、有配方的系统，或没有 curl 命令的 API</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::TemplateEdit</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::TieOutDialog</name>
    <message>
        <source>Totals by day</source>
        <translation>按日合计</translation>
    </message>
    <message>
        <source>Show that day&apos;s rows</source>
        <translation>查看当天的行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::TimeChart</name>
    <message>
        <source>Outside the schedule</source>
        <translation>非调度时段</translation>
    </message>
    <message>
        <source>Rate limit: %1</source>
        <translation>调用配额：%1</translation>
    </message>
    <message>
        <source>At most %1 in %2</source>
        <translation>每 %2最多 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::VariableRow</name>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>Leave empty to keep it</source>
        <translation>留空则保持不变</translation>
    </message>
    <message>
        <source>Kept in the keychain, or read from %1.</source>
        <translation>保存在密钥环中，或从 %1 读取。</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::VersionList</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>对比版本</translation>
    </message>
    <message>
        <source>Save the chosen version as the newest</source>
        <translation>将所选版本保存为最新版本</translation>
    </message>
    <message>
        <source>Previous version</source>
        <translation>上一版本</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Choose a version.</source>
        <translation>请选择一个版本。</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::VersionsTab</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>对比版本</translation>
    </message>
    <message>
        <source>Load this version into the editor; it takes effect only when you save</source>
        <translation>将此版本载入编辑器，保存后才生效</translation>
    </message>
    <message>
        <source>The current draft in the editor</source>
        <translation>编辑器中的当前方案</translation>
    </message>
    <message>
        <source>Each save is kept here as a version.</source>
        <translation>每次保存都会在此留下一个版本。</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>两者相同。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ViewBar</name>
    <message>
        <source>Modified before %1</source>
        <translation>修改时间早于 %1</translation>
    </message>
    <message>
        <source>Modified in the future</source>
        <translation>修改时间在未来</translation>
    </message>
    <message>
        <source>Modified %1 to %2</source>
        <translation>修改于 %1 至 %2</translation>
    </message>
    <message>
        <source>Search the columns shown</source>
        <translation>搜索显示的列</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>未删除</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>无时间戳</translation>
    </message>
    <message>
        <source>Shared code</source>
        <translation>编码重复</translation>
    </message>
    <message>
        <source>Missing at source</source>
        <translation>源系统中缺失</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Custom columns</source>
        <translation>自定义列</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>筛选…</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>保存此视图…</translation>
    </message>
    <message>
        <source>Remove this view</source>
        <translation>删除此视图</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>保存此视图</translation>
    </message>
    <message>
        <source>It keeps the columns, conditions, search, state and order. A view with the same name is replaced.</source>
        <translation>将保存列、条件、搜索内容、状态和排序。同名视图会被替换。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>As pulled</source>
        <translation>拉取原值</translation>
    </message>
    <message>
        <source>All source fields</source>
        <translation>全部源字段</translation>
    </message>
    <message>
        <source>As mapped</source>
        <translation>映射结果</translation>
    </message>
    <message>
        <source>ID map</source>
        <translation>ID 对照</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>移除此筛选条件</translation>
    </message>
    <message>
        <source>Stored by batch %1</source>
        <translation>由批次 %1 写入</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a field and its filter</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WatermarkDialog</name>
    <message>
        <source>Set the watermark</source>
        <translation>设置水位</translation>
    </message>
    <message>
        <source>The next pull of &quot;%1&quot; reads the rows modified since the watermark.</source>
        <translation>“%1”下次拉取时，将读取水位之后修改的行。</translation>
    </message>
    <message>
        <source>Move it to</source>
        <translation>调整到</translation>
    </message>
    <message>
        <source>A time</source>
        <translation>指定时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Such as 2027-01-05 08:00, or three months ago</source>
        <translation>例如 2027-01-05 08:00，或“三个月前”</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Kept in the watermark&apos;s history</source>
        <translation>将记入水位历史</translation>
    </message>
    <message>
        <source>The end of batch %1 (%2): %3</source>
        <translation>批次 %1（%2）的终点：%3</translation>
    </message>
    <message>
        <source>Pulls will skip this period: %1. Any part that no run has read is shown as a gap.</source>
        <translation>拉取将跳过这段时间：%1。其中从未读取过的部分会显示为缺口。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WeekStrip</name>
    <message>
        <source>The coming week</source>
        <translation>未来一周</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln time(s)</source>
        <translation>
            <numerusform>%1：%Ln 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WorkspaceMenu</name>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>新建工作区…</translation>
    </message>
    <message>
        <source>Add an existing folder…</source>
        <translation>添加现有文件夹…</translation>
    </message>
    <message>
        <source>Remove from the list…</source>
        <translation>从列表中移除此工作区…</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>A workspace holds one client&apos;s connections, strategies and records. This console runs the schedules of all of them.</source>
        <translation>一个工作区存放一家客户的连接、方案和记录。本控制台会运行所有工作区的调度。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Add an existing workspace</source>
        <translation>添加现有工作区</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the list?</source>
        <translation>从列表中移除“%1”？</translation>
    </message>
    <message>
        <source>Its schedules stop. Its files are kept in %1.</source>
        <translation>其调度将停止，文件仍保留在 %1。</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WorkspaceView</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WorkspacesPage</name>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Each client has a workspace, and all of them are listed here. The demo is not one of them.</source>
        <translation>每家客户一个工作区，全部列在这里（不含演示）。</translation>
    </message>
    <message>
        <source>Action required</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>No action required.</source>
        <translation>没有需要人工处理的事项。</translation>
    </message>
    <message>
        <source>Open &quot;%1&quot;</source>
        <translation>打开“%1”</translation>
    </message>
</context>
</TS>
