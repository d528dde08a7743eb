import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { parseEventLink } from '@parlour/online';
import { launchBrowser } from './harness/browser.ts';
import { enterPlayers, makeEvent } from './harness/event.ts';
import { PseudoTerminal } from '../tui/scripts/pseudo-terminal.ts';
const CLI='/work/wt/clubui/apps/tui/dist/cli.js', home=()=>mkdtempSync('/tmp/clubui/h');
const H=home(); const serve=(port)=>spawn(process.execPath,[CLI,'serve','--port',port,'--json','--public-url','http://club.example:4000','--add','/work/wt/clubui/examples/connect-four/rules.ts'],{env:{...process.env,PARLOUR_HOME:H}}); let server=serve('0');
server.stderr.on('data',d=>/error|warn/i.test(d)&&console.log('S',String(d).slice(0,300)));
const info=JSON.parse(await new Promise(r=>server.stdout.once('data',r))); console.log(info); const url=info.url; if(!url.includes('127.0.0.1')){server.kill();process.exit()}
const browser=await launchBrowser(); const stop=new AbortController(); let term;
const PH={width:360,height:740}, BIG={width:1920,height:1080};
async function visit(u,viewport){const p=await browser.newPage({viewport,serviceWorkers:'block',reducedMotion:'reduce'});p.setDefaultTimeout(20000);p.on('pageerror',e=>console.log('ERR',e));await p.goto(u);return p}
const shot=async(p,n,full=true)=>{await p.waitForTimeout(400);await p.screenshot({path:`/tmp/clubui/${n}.png`,fullPage:full})};
const btn=(p,name)=>p.getByRole('button',{name,exact:true});
const show=()=>console.log(term.text.replace(/\n{3,}/g,'\n…\n')+'\n'+'='.repeat(80));
const names=n=>Array.from({length:n},(_,i)=>['Maximiliana Featherstone','Jo','山田 太郎','Priya','Søren','Mohammed'][i%6]+' '+i);
try{
if(process.argv[2]==='more'){
 const own=l=>url.replace(/\/?$/,'/')+l.slice(l.indexOf('#'));
 const th=home(); (await import('node:fs')).writeFileSync(th+'/settings.json',JSON.stringify({setups:{live:{server:url}}}));
 term=new PseudoTerminal(process.execPath,[CLI],{env:{PARLOUR_HOME:th}}); await term.until('Club events'); show(); await term.press('E','Make a new'); await term.press('\r','Pairing'); await term.press('\x1b[BTerminal cup','Terminal cup'); show();
 if(!term.text.includes(new URL(url).port)) throw 'no port';
 await term.press('\r','Nobody has'); await term.press('G',/two|at least/i).catch(()=>0); show(); await term.press('s','Which'); await term.press('1','Anyone with'); show(); const link=own(/http\S+event\S+/.exec(term.text)[0]); await term.press('\x1b','Nobody');
 const ctx=await browser.newContext({viewport:PH,serviceWorkers:'block',reducedMotion:'reduce'}); const tabs=[await ctx.newPage(),await ctx.newPage()];
 for(const p of tabs){p.on('pageerror',e=>console.log('ERR',e)); await p.goto(link); await p.getByRole('textbox',{name:'Your name'}).waitFor()}
 for(const [i,p] of tabs.entries()){await p.getByRole('textbox',{name:'Your name'}).fill(['Ann','Bob'][i]); await btn(p,'Enter the event').click(); await p.getByText('You are entered').waitFor()}
 await term.press('&','Add people'); await term.press('\x1b[200~Cy\nDi\x1b[201~','4 players'); await term.press('W','(y/n)'); await term.press('n','4 players');
 await enterPlayers(parseEventLink(link).value,names(6),200,stop.signal);
 const wall=await visit(link+'/wall',BIG); await wall.waitForSelector('.wall li'); await shot(wall,'qr');
 await tabs[0].reload(); console.log(await tabs[0].getByText('You are entered').textContent());
 await tabs[1].goto('about:blank'); server.kill('SIGKILL'); await term.until('connection is lost'); server=serve(new URL(url).port); await term.until(()=>!term.text.includes('connection is lost'));
 await term.press('G','Round 1 of'); await tabs[1].goto(link); await wall.waitForTimeout(2500); console.log(tabs.map(p=>p.url()));
 await term.press('B','Board 1'); await wall.waitForTimeout(1000); show(); await term.press('\x1b','Result');
 for(const p of tabs) if(p.url().includes('board')){ await p.goto(url); await p.getByRole('region',{name:'Continue live'}).getByRole('link').first().click(); await p.waitForTimeout(1500); console.log('via home',p.url()); await p.getByRole('link',{name:'Standings'}).click(); await p.waitForTimeout(300); console.log('standings',p.url()); break}
 await shot(tabs[0],'ph0'); await shot(tabs[1],'ph1'); await wall.setViewportSize(PH); await shot(wall,'phwall'); await wall.close();
 await term.press('x','Which'); await term.press('1','Name a file'); await term.press('\x15/tmp/clubui/'+Date.now()+'.csv\r','Exported'); show();
 const org=await visit(own('#/event'),BIG); await org.getByRole('textbox',{name:'Title'}).fill('Four'); await org.getByRole('radio',{name:/Connect/}).check(); await btn(org,'Make the event').click(); const l2=own(await org.getByRole('textbox',{name:'Link to the event'}).inputValue());
 const bots=names(8).map(n=>spawn(process.execPath,[CLI,'join',l2,'--name',n,'--level','random','--add','/work/wt/clubui/examples/connect-four/rules.ts'],{env:{...process.env,PARLOUR_HOME:home()},stdio:'ignore'})); stop.signal.onabort=()=>bots.forEach(b=>b.kill());
 await org.getByText('8 players').waitFor({timeout:40000}); await shot(org,'deskqr'); const w2=await visit(l2+'/wall',BIG); await w2.waitForSelector('.wall li'); await btn(org,'Start round 1').click(); await w2.waitForTimeout(2000); await shot(w2,'c4');
}else if(process.argv[2]==='walls'){
 for(const [game,n] of [['othello',64],['battleship',24],['sticks',12]]){
  const s=new AbortController(); const e=await makeEvent(url,{title:'Club night',game,time:'10+5'},s.signal);
  await enterPlayers(e.address,names(n),game=='sticks'?1500:150,s.signal);
  const w=await visit(e.link+'/wall',BIG); await w.waitForSelector('.wall li'); await shot(w,'w0'+game); await e.start(); await w.waitForTimeout(7000); await shot(w,'w'+game);
  if(game=='othello'){await e.until(x=>x.view.phase=='between'); await w.getByRole('list',{name:'Standings'}).waitFor(); await shot(w,'wstand')}
  else {term=new PseudoTerminal(process.execPath,[CLI,'watch',e.link],{env:{PARLOUR_HOME:home()}}); await term.until('Round 1'); await term.press('B','Board 1'); await w.waitForTimeout(1500); show(); await term.close()}
  await w.close(); s.abort();
 }
}else{
 const org=await visit(url+'#/event',PH); await org.getByRole('textbox',{name:'Title'}).fill('Friday night at the school hall'); await org.locator('.times input').nth(2).check(); await shot(org,'new');
 await btn(org,'Make the event').click(); const link=await org.getByRole('textbox',{name:'Link to the event'}).inputValue();
 await enterPlayers(parseEventLink(link).value,names(6),100,stop.signal);
 await org.getByRole('textbox',{name:/Add people/}).fill('Grandpa Joe'); await org.keyboard.press('Enter');
 const ann=await visit(link,PH); await ann.getByRole('textbox',{name:'Your name'}).fill('Ann'); await shot(ann,'join'); await btn(ann,'Enter the event').click();
 await shot(org,'entry'); await btn(org,'Move the key').click(); const key=await org.getByRole('textbox',{name:'Move the key'}).inputValue(); await org.keyboard.press('Escape');
 term=new PseudoTerminal(process.execPath,[CLI,'join',key,'--name','Bob'],{env:{PARLOUR_HOME:home()}}); await term.until('9 players'); show();
 const desk=await visit(key,{width:1280,height:800}); await btn(desk,'Start round 1').waitFor(); console.log(desk.url()); await shot(desk,'deskentry');
 const wall=await visit(link+'/wall',BIG);
 await term.press('G',/Round 1/); await ann.waitForTimeout(2500); show(); await shot(ann,'game'); await shot(wall,'wall'); await shot(org,'round');
 if(term.text.includes('resign')) await term.press('\x1b','still being|You are'&&/Result/); show();
 await term.press('B','Board 1'); await ann.waitForTimeout(800); show(); await term.press('\x1b','Result');
 await btn(org,'Enter the result of board 1').click(); await shot(org,'result',false); await org.keyboard.press('Escape');
 for(const b of [1,2,3,4]){await btn(desk,'Enter the result of board '+b).click(); await desk.getByRole('dialog').getByRole('textbox').fill(`${30+3*b}-${34-3*b}`); await desk.keyboard.press('Enter');}
 await term.until('is over'); show(); await shot(ann,'after',false); await ann.waitForTimeout(6500); await shot(ann,'between'); await shot(wall,'wallbetween');
 await btn(desk,'Start round 2').click(); await desk.waitForTimeout(1500); console.log(ann.url()); show(); await shot(desk,'desk'); await desk.emulateMedia({colorScheme:'dark'}); await desk.pdf({path:'/tmp/clubui/p.pdf',format:'A4'});
 await ann.goto(url); await ann.waitForTimeout(1000); await shot(ann,'home');
}}catch(e){console.log(e); term&&show()}finally{stop.abort();await term?.close();await browser.close();server.kill();setTimeout(()=>process.exit(),300)}
